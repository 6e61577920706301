"""Yes/no and free-text slots, which take their meaning from the question."""

from collections.abc import Mapping

from tactful.language.extraction import english
from tactful.language.extraction.cues import SlotGroup, phrases
from tactful.language.extraction.message import Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot


class YesNo:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._slots = SlotGroup(slots, "yes_no").slots

    def read(self, turn: Turn) -> None:
        slot = turn.asked_among(self._slots)
        if not slot or turn.message.has("{unsure}"):
            return
        for pattern, value in (("{yes_despite_no}", True), ("{no}", False), ("{yes}", True)):
            for found in turn.message.matches(pattern):
                span = Span(slot, *found.span())
                if turn.message.before(span, "{verdict_opening}"):
                    turn.fill(slot, Wish((value,)), span)
                    return


class FreeText:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._slots = SlotGroup(slots, "text").slots
        self._cues = {
            name: phrases(s.before) + "{is}" for name, s in self._slots.items() if s.before
        }

    def read(self, turn: Turn) -> None:
        message, asked = turn.message, turn.asked_among(self._slots)
        if asked:
            if message.words and not english.pattern("{no_content}").fullmatch(
                message.plain.strip()
            ):
                self._fill(turn, asked, 0)
            return
        for slot, cue in self._cues.items():
            found = message.has(cue)
            if rest := found and [word for word in message.words if word.start >= found.end()]:
                self._fill(turn, slot, rest[0].start)

    @staticmethod
    def _fill(turn: Turn, slot: str, start: int) -> None:
        span = Span(slot, start, len(turn.message.plain))
        turn.fill(slot, Wish((turn.message.typed(span).strip(),)), span)
        # What an account mentions in passing is not an answer to some other question.
        turn.spans = [
            s for s in turn.spans if s.end <= start or s.name in turn.slots or s.name == "id"
        ]
