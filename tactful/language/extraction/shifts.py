"""Dates moved from where they were: "a day later", "push it back a week"."""

from collections.abc import Mapping
from datetime import date, timedelta

from tactful.language.extraction import english, quantities
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "shift"


class Shifts:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._dates = SlotGroup(slots, "date")
        self._start, self._end = self._dates.with_role("start"), self._dates.with_role("end")

    def find(self, findings: Findings) -> None:
        if self._dates.slots and findings.message.uses("period_words"):
            for span in findings.matches("{moved_date}", KIND):
                findings.claim(span)

    def read(self, turn: Turn) -> None:
        """After the dates, so that "leave May 3 and return 5 days later" has its start."""
        message = turn.message
        for span in turn.take(KIND):
            if turn.is_refused(span) or message.before(span, "{no_shift_before}"):
                continue
            days = _days(message, span)
            start = self._start or turn.default_among(self._dates.slots)
            only_end = message.before(span, "{end_shift_before}") or turn.asked[:1] == [self._end]
            if only_end and self._end:
                just_given = start in turn.reading.wishes or turn.is_unfilled(self._end)
                _move(turn, self._end, start if just_given else self._end, days, span)
            elif start not in turn.reading.wishes:
                for slot in (start, self._end):
                    _move(turn, slot, slot, days, span)


def _days(message: Message, span: Span) -> int:
    said = message.said(span)
    unit = english.pattern("{period}", whole_words=False).search(said)
    count = (quantities.figures(said) or [1])[0]
    days = int(count * int(english.table("period")[unit[0] if unit else "day"]))
    return -days if english.pattern("{shift_earlier}").search(said) else days


def _move(turn: Turn, slot: str | None, base: str | None, days: int, span: Span) -> None:
    wish = turn.reading.wishes.get(base or "") or turn.known.get(base or "")
    if slot and wish and wish.values and not turn.reading.doubts:
        day = date.fromisoformat(str(wish.value)) + timedelta(days)
        if day < turn.today:
            turn.doubt(slot, span, "past")
        else:
            turn.fill(slot, Wish((day.isoformat(),)), span)
