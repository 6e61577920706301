"""Lengths of time, in the slot's unit. Five days hold four nights; a week is seven of either."""

import math
from collections.abc import Mapping

from tactful.language.extraction import english, quantities
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "duration"


class Durations:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._group = SlotGroup(slots, "duration")

    def find(self, findings: Findings) -> None:
        message = findings.message
        if not message.uses("period_words"):
            return
        for span in findings.matches("{duration}"):
            # These belong to dates: "in 2 weeks", "3 days from now".
            stays = "night" in message.said(span) or message.before(span, "for|stay|staying")
            if message.before(span, "{offset_before}") or (
                message.after(span, "{offset_after}") and not stays
            ):
                continue
            if message.before(span, "{no_stay_before}") or message.after(span, "{no_stay_after}"):
                findings.reserve(span)
            findings.claim(span._replace(name=self._group.cued(message, span) or KIND))

    def read(self, turn: Turn) -> None:
        message, unit, previous = turn.message, "", None
        for span in turn.take(KIND, *self._group.slots):
            slot = span.name if span.name != KIND else turn.default_among(self._group.slots)
            slot = slot or self._group.with_role("length")
            if not slot or turn.is_refused(span):
                continue
            wanted, said = self._group.slots[slot].unit, message.said(span)
            if english.pattern("{vague_duration}").search(said) and slot not in turn.asked:
                continue
            if previous and unit + "s" == wanted and message.between(previous, span, "{same_stay}"):
                continue
            stated = english.pattern("{period}", whole_words=False).search(said)
            unit = stated[0] if stated else unit or wanted.removesuffix("s")
            previous = span
            if sign := quantities.change(message, span):
                self._extend(turn, slot, span, [sign * n for n in _lengths(said, unit, unit + "s")])
            elif lengths := _lengths(said, unit, wanted):
                turn.fill_in_range(slot, quantities.bounded(message, span, lengths), span)

    @staticmethod
    def _extend(turn: Turn, slot: str, span: Span, extra: list[int]) -> None:
        earlier = turn.known.get(slot, Wish()).value
        if isinstance(earlier, int) and extra:
            turn.fill_in_range(slot, Wish((earlier + extra[0],)), span)


def _lengths(said: str, unit: str, wanted: str) -> list[int]:
    """One length, or the two ends of a range."""
    if named := english.lookup("named_nights", said):
        is_weekend = "weekend" in said or "overnight" in said
        return [int(nights) + (is_weekend and wanted == "days") for nights in named.split()]
    parts = [
        (quantities.figures(found["figures"]), found["unit"] or unit, bool(found["half"]))
        for found in english.pattern("{duration_part}").finditer(said)
    ]
    days = english.table("period")
    if len(parts) == 2 and " and " in said and parts[0][1] == "week":
        return [math.floor(sum(figures[0] * int(days[unit]) for figures, unit, _ in parts))]
    adjustment = {("day", "nights"): -1, ("night", "days"): 1}
    # "For one day" is a night's stay, not none.
    return [
        math.floor((figure + half / 2) * int(days[unit])) + adjustment.get((unit, wanted), 0)
        or int(figure == 1)
        for figures, unit, half in parts
        for figure in figures
    ]
