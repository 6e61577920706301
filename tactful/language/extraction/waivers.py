"""Ways of having no preference: "anywhere", "no budget", "the rating doesn't matter"."""

from collections.abc import Iterator, Mapping

from tactful.language.extraction import english
from tactful.language.extraction.cues import names_for, phrases
from tactful.language.extraction.message import Message, Span
from tactful.language.extraction.terms import Terms, key_of
from tactful.language.extraction.turn import Turn
from tactful.ontology.slots import Slot


class Waivers:
    """Only a slot that lists `any` words can be waived."""

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._slots = {name: slot for name, slot in slots.items() if slot.any_words}
        self._waived_by: dict[str, list[str]] = {}
        self._subjects: dict[str, str] = {}
        for name, slot in self._slots.items():
            for wording in slot.any_words:
                self._waived_by.setdefault(key_of(wording), []).append(name)
            generic = english.table("subject_by_type").get(slot.role or slot.type, "(?!)")
            own = phrases([*names_for(name, slot), *slot.before, *slot.after])
            self._subjects[name] = f"(?:{own}s?|{generic})"
        self._terms = Terms(self._waived_by)

    def read(self, turn: Turn) -> None:
        doubted = {doubt.slot for doubt in turn.reading.doubts}
        for slot in {*self._listed(turn), *self._paraphrased(turn)} & turn.slots.keys() - doubted:
            wish = turn.reading.wishes.get(slot)
            if not (wish and wish.values):
                turn.reading.waived.add(slot)

    def _listed(self, turn: Turn) -> Iterator[str]:
        message = turn.message
        for span in self._terms.spans(message):
            slots = self._waived_by[span.name]
            asked = turn.asked_among(slots)
            other_question = turn.asked and not asked and message.is_only(span)
            for slot in [asked] if asked else slots:
                role = self._slots[slot].role
                if other_question and self._answers_another(turn, span, slot):
                    continue
                if role == "to" and message.before(span, "from"):
                    continue
                if self._is_meant(message, span, slot):
                    yield slot

    def _answers_another(self, turn: Turn, span: Span, slot: str) -> bool:
        """ "Anywhere" said of the departure city, or "no limit" of the length."""
        asked = turn.slots.get(turn.asked[0])
        if not asked or turn.message.has(self._subjects[slot]):
            return False
        return asked.type == self._slots[slot].type or span.name in ("no limit", "unlimited")

    def _paraphrased(self, turn: Turn) -> Iterator[str]:
        message = turn.message
        if not message.uses("indifference_words"):
            return
        about = {name for name, subject in self._subjects.items() if message.has(subject)}
        for slot in about:
            subject = "{subject_lead_in}" + self._subjects[slot]
            wordings = [
                f"{subject}(?: [a-z]+){{0,3}},? {{indifferent_after}}",
                f"{{indifferent_before}} {subject}",
            ]
            if any(self._says(message, wording, slot) for wording in wordings):
                yield slot
        sums = [name for name, slot in self._slots.items() if slot.type == "money"]
        if (slot := turn.default_among(sums) or "") and self._says(message, "{no_budget}", slot):
            yield slot
        asked = turn.asked_among(self._slots)
        if asked and not about - {asked}:
            extra = "|{no_budget_answer}" if asked in sums else ""
            spans = (Span("", *m.span()) for m in message.matches("{indifferent_answer}" + extra))
            if any(message.is_only(span) for span in spans):
                yield asked

    def _says(self, message: Message, wording: str, slot: str) -> bool:
        spans = (Span("", *found.span()) for found in message.matches(wording))
        return any(self._is_meant(message, span, slot) for span in spans)

    def _is_meant(self, message: Message, span: Span, slot: str) -> bool:
        """Not denied ("is not unlimited"), nor part of something else ("no budget left")."""
        said = message.said(span)
        if message.before(span, "{denied_before}") or message.after(span, "{waiver_undone_after}"):
            return False
        if said.startswith("any ") and (
            message.before(span, "{inquiry_before}") or message.after(span, r"\?")
        ):
            return False
        if said.endswith(("limit", "cap", "unlimited", "budget")):
            topic = message.after(span, "{limit_topic_after}")
            return not topic or bool(english.pattern(self._subjects[slot]).search(topic[0]))
        return True
