"""Places: which slot each one is for, and how far apart two are."""

import math
from collections.abc import Mapping
from itertools import chain, pairwise

from tactful.language.extraction import gazetteer
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.place_names import PlaceNames
from tactful.language.extraction.turn import Turn
from tactful.ontology.slots import Slot

KIND = "place"
_EARTH_RADIUS_KM = 6371.0


def distance_km(a: str, b: str) -> float | None:
    """The great-circle distance between the largest cities of these names, if both are real."""
    first, second = _locate(a), _locate(b)
    if not first or not second:
        return None
    north, other_north = math.radians(first.latitude), math.radians(second.latitude)
    east = math.radians(first.longitude - second.longitude)
    haversine = (
        math.sin((north - other_north) / 2) ** 2
        + math.cos(north) * math.cos(other_north) * math.sin(east / 2) ** 2
    )
    return 2 * _EARTH_RADIUS_KM * math.asin(min(1.0, math.sqrt(haversine)))


def _locate(place: str) -> gazetteer.City | None:
    name, _, region = place.partition(",")
    return gazetteer.city(name, gazetteer.states().get(region.strip().lower(), ""))


def _follows_origin(message: Message, first: Span, second: Span) -> bool:
    """ "From Dallas, Orlando, two weeks" is a route, not a choice of two origins."""
    is_pair = message.between(first, second, ",") and not message.after(second, ",? ?(?:or|and)")
    return is_pair and bool(message.before(first, "{from_before}"))


class Places:
    def __init__(self, slots: Mapping[str, Slot], names: PlaceNames) -> None:
        self._group = SlotGroup(slots, "place")
        self._from, self._to = self._group.with_role("from"), self._group.with_role("to")
        self._names = names

    def find(self, findings: Findings) -> None:
        if not self._group.slots:
            return
        message, already = findings.message, len(findings.spans)

        def is_cued(span: Span) -> bool:
            places = findings.spans[already:]
            return bool(self._group.cued(message, span)) or any(
                place.end < span.start and message.between(place, span, "to|->|or")
                for place in places[-3:]
            )

        for span in chain(
            self._names.listed(findings, qualifiers=False),
            self._names.unlisted(findings, is_cued),
            self._names.listed(findings, qualifiers=True),
        ):
            findings.claim(span._replace(name=KIND))
        findings.spans[already:] = self._settled(message, findings.spans[already:])

    def read(self, turn: Turn) -> None:
        message, spans = turn.message, turn.take(KIND, *self._group.slots)
        asked = turn.asked_among(self._group.slots)
        if asked and not spans:
            spans = self._settled(message, self._names.answers(message, turn.spans))
        elif KIND in self._group.slots:
            spans = self._settled(message, spans)
        values = {span: self._names.value(message.typed(span)) for span in spans}
        lists = self._lists(message, spans)
        # Places that the wording settles go first, so that the rest can take what is left.
        for places in sorted(lists, key=lambda places: places[0].name == KIND):
            if message.before(places[0], "{passing_before}"):
                continue
            slot: str | None = places[0].name
            if slot == KIND or message.before(places[0], "{replaced_before}"):
                slot = self._holder(turn, places, values) or self._by_context(turn, places[0])
            for span in places:
                if not slot or message.before(span, "{replaced_before}"):
                    continue
                if span.name != KIND or not self._is_held_by_another(turn, slot, values[span]):
                    turn.choose(slot, values[span], span)
        self._check_route(turn)

    def _check_route(self, turn: Turn) -> None:
        """Swap the two ends if told to, and question a route that goes nowhere."""
        wishes, sources = turn.reading.wishes, turn.reading.sources
        if not (self._from and self._to):
            return
        start, end = (wishes.get(slot) or turn.known.get(slot) for slot in (self._from, self._to))
        if not (start and end and len(start.values) == len(end.values) == 1):
            return
        if found := turn.message.has("{reversed_route}"):
            turn.fill(self._from, end, Span(KIND, *found.span()))
            turn.fill(self._to, start, Span(KIND, *found.span()))
        elif start.values == end.values and self._to in sources and self._from in sources:
            said = sources[self._to][0]
            turn.doubt(self._to, turn.message.span(KIND, said.start, said.end), "same_place")

    def _is_held_by_another(self, turn: Turn, slot: str, value: str) -> bool:
        """Mentioning the departure city again does not make it the destination."""
        held = {**turn.known, **turn.reading.wishes}
        others = (name for name in self._group.slots if name != slot and name in held)
        return slot not in turn.asked and any(value in held[name].values for name in others)

    def _settled(self, message: Message, spans: list[Span]) -> list[Span]:
        """Name each place after its slot, where the wording says which."""
        lists = self._lists(message, sorted(spans, key=lambda span: span.start))
        slots = [self._by_wording(message, places) for places in lists]
        for at, (first, second) in enumerate(pairwise(lists)):
            is_route = message.between(first[-1], second[0], "{route_joint}")
            if is_route and not message.before(first[0], "{replaced_before}"):
                slots[at] = slots[at] or self._from
                slots[at + 1] = self._to if slots[at] == self._from else slots[at + 1]
        return [
            span._replace(name=slot or KIND)
            for places, slot in zip(lists, slots, strict=True)
            for span in places
        ]

    def _lists(self, message: Message, spans: list[Span]) -> list[list[Span]]:
        """Group places that share a slot: "Rome or Paris", "Rome, not Paris"."""
        lists: list[list[Span]] = []
        for span in spans:
            last = lists[-1][-1] if lists else None
            if last and (
                (
                    message.between(last, span, "{list_joint}|{contrast_joint}")
                    and not message.before(last, "{route_between}")
                    and not _follows_origin(message, last, span)
                )
                or (
                    message.between(last, span, "to|for|with")
                    and message.before(last, "{replaced_before}")
                )
            ):
                lists[-1].append(span)
            else:
                lists.append([span])
        return lists

    def _by_wording(self, message: Message, places: list[Span]) -> str | None:
        span = Span(KIND, places[0].start, places[-1].end)
        if cued := self._group.cued(message, span):
            return cued
        if message.before(span, "{replaced_before}"):
            return None
        if message.before(span, "{reverting_before}"):
            return None
        if message.before(span, "{returning_from_before}"):
            return self._to
        if message.before(span, "{from_before}|{route_between}"):
            return self._from
        if message.before(span, "{to_before}"):
            return None if message.before(span, "{changed_to_before}") else self._to
        if message.after(span, "{from_after}") or self._names.leads_to_an_area(message, span):
            return self._from
        return self._to if message.after(span, "{to_after}") else None

    def _holder(self, turn: Turn, places: list[Span], values: Mapping[Span, str]) -> str | None:
        """The slot that holds the place being replaced: "Boston instead of Denver"."""
        replaced = [
            values[span]
            for span in places
            if turn.message.before(span, "{replaced_before}|instead of|rather than|not")
        ]
        known = ((name, turn.known[name]) for name in self._group.slots if name in turn.known)
        return next((name for name, wish in known if set(replaced) & set(wish.values)), None)

    def _by_context(self, turn: Turn, span: Span) -> str | None:
        message, filled = turn.message, turn.reading.wishes
        asked = turn.asked_among(self._group.slots)
        suggested = message.before(span, "{suggestion_before}")
        if asked and (asked not in filled or message.has("{correction}")):
            refuses = asked == self._from and message.before(span, "{refusal_before}")
            return self._to if refuses and self._to else asked
        if self._to not in turn.slots or self._from not in turn.slots:
            return turn.default_among(self._group.slots)
        assert self._to and self._from
        if message.before(span, "{refusal_before}") or message.before(span, "{adds_before}"):
            return self._to
        if self._to in filled and filled[self._to].values:
            if message.before(span, "{correction}.{0,20}") or suggested:
                return self._to
            return self._from if self._from not in filled and message.is_only(span) else None
        if turn.is_unfilled(self._to) or suggested or not turn.is_unfilled(self._from):
            return self._to
        stays = message.before(span, "in|at|near|for|{changed_to_before}|{correction}.{0,12}")
        return self._to if stays or not message.is_only(span) else self._from
