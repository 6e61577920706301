"""The words around a value that say which slot it is for."""

from collections.abc import Mapping

from tactful.language.extraction import english
from tactful.language.extraction.message import Message, Span
from tactful.ontology.slots import Role, Slot, SlotType


def phrases(wordings: list[str]) -> str:
    return english.any_of(Message(wording).plain.strip() for wording in wordings)


def names_for(name: str, slot: Slot) -> list[str]:
    return [name.replace("_", " "), slot.label, slot.label.removeprefix("number of ")]


class SlotGroup:
    """The slots of one type."""

    def __init__(self, slots: Mapping[str, Slot], slot_type: SlotType) -> None:
        self.slots = {name: slot for name, slot in slots.items() if slot.type == slot_type}
        self._names = {name: phrases(names_for(name, slot)) for name, slot in self.slots.items()}
        self._named = {
            name: f"{self._names[name]}s?{{is}}|{phrases(slot.after)}(?: of|:)"
            for name, slot in self.slots.items()
        }
        self._before = {
            name: phrases(slot.before) + "{is}" for name, slot in self.slots.items() if slot.before
        }
        self._after = {
            name: "(?:- ?)?" + phrases(slot.after)
            for name, slot in self.slots.items()
            if slot.after
        }

    def with_role(self, role: Role) -> str | None:
        return next((name for name, slot in self.slots.items() if slot.role == role), None)

    def cued_after(self, message: Message, span: Span) -> str | None:
        return next((name for name, cue in self._after.items() if message.after(span, cue)), None)

    def named_after(self, message: Message, span: Span) -> str | None:
        """ "4.5 rating", unless the name goes on to a figure of its own."""
        cues = (
            (name, "(?:or [a-z]+ )?" + cue + "(?!{is} ?\\W?\\d)")
            for name, cue in self._names.items()
        )
        return next((name for name, cue in cues if message.after(span, cue)), None)

    def cued_before(self, message: Message, span: Span) -> str | None:
        """The slot with the longest cue: "return date" wins over "date"."""
        cues = (*self._named.items(), *self._before.items())
        found = [(m.start(), name) for name, cue in cues if (m := message.before(span, cue))]
        return min(found)[1] if found else None

    def cued(self, message: Message, span: Span) -> str | None:
        return self.cued_after(message, span) or self.cued_before(message, span)
