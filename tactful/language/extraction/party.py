"""Who is coming: head counts, and companions named one by one."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from tactful.language.extraction import english, quantities
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "party"
# Each is a pattern in party.yml.
_SORTS = ("no_children", "children", "adults", "everyone", "solo", "companions")


@dataclass(frozen=True)
class _Mention:
    sort: str
    count: int | float
    span: Span


def is_head_count(message: Message, span: Span) -> bool:
    """Whether a number with no noun counts people: "a trip for 3", "2 and 1 child"."""
    return bool(message.before(span, "{heads_before}") or message.after(span, "{heads_after}"))


class Party:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        counts = SlotGroup(slots, "count")
        self._adults, self._children = counts.with_role("adults"), counts.with_role("children")

    def find(self, findings: Findings) -> None:
        message = findings.message
        if not (self._adults or self._children):
            return
        if message.has_digits:
            findings.reserve_all("{ages}")
        if not message.uses("party_words"):
            return
        spans = [
            (span, sort)
            for sort in _SORTS
            for span in findings.matches(f"{{party_{sort}}}")
            if not message.after(span, "{no_head_count_after}")
        ]
        joined = False
        for span, sort in sorted(spans, key=lambda found: (found[0].start, -found[0].end)):
            if not findings.is_free(span):
                continue
            is_adverb = english.pattern("{unaccompanied}").fullmatch(message.said(span))
            if is_adverb and not message.before(span, "{unaccompanied_before}|{answer_opening}"):
                continue
            counted = message.said(span)[0].isdigit()
            is_relative = sort == "companions" or (sort == "children" and not counted)
            if is_relative and not _comes_along(message, span, joined):
                continue
            joined = True
            slot = self._children if "children" in sort else self._adults
            findings.claim(span._replace(name=KIND if sort == "everyone" else slot or KIND))
        findings.reserve_all("{ages_of_children}")

    def read(self, turn: Turn) -> None:
        spans = turn.take(KIND, self._adults or KIND, self._children or KIND)
        mentions = [m for span in spans if (m := self._mention(turn, span))] or self._answer(turn)
        mentions = _corrected(turn.message, mentions)
        if not mentions or self._add_to_known(turn, mentions):
            return
        young = [m for m in mentions if "children" in m.sort]
        children = _children(turn.message, young)
        adults, behind = self._count_adults(turn, mentions, children)
        totals = [m for m in mentions if m.sort == "everyone"]
        if children is None and adults and totals and totals[-1] not in behind:
            # "6 of us, 4 adults" leaves two children.
            children, young = max(0, totals[-1].count - adults) or None, totals[-1:]
        if not self._children and adults is not None:
            adults += children or 0
        for slot, count, used in (
            (self._adults, adults, behind),
            (self._children, children, young),
        ):
            if slot and count is not None:
                _fill(turn, slot, count, [mention.span for mention in used])

    def _mention(self, turn: Turn, span: Span) -> _Mention | None:
        said = turn.message.said(span)
        sort = _sort_of(turn.message, span)
        if not sort:
            if not quantities.figures(said):
                return None
            is_children = span.name == self._children or (
                span.name == KIND
                and turn.asked[:1] == [self._children]
                and turn.message.is_only(span)
            )
            asked = span.name == self._adults and turn.message.is_only(span)
            sort = "children" if is_children else "adults" if asked else "everyone"
        if sort == "no_children":
            return _Mention(sort, 0, span)
        if turn.is_refused(span):
            return (
                _Mention("no_children", 0, span)
                if sort == "children" and said[0] in "amo"
                else None
            )
        each = 2 if english.pattern("{pair}").search(said) else 1
        counted = english.pattern("{age}").sub("", said)
        figures = quantities.figures(counted) or [1]
        count = max(figures) if each == 1 or "couples" in said else 1
        return _Mention(sort, quantities.signed(turn.message, span, count * each), span)

    def _answer(self, turn: Turn) -> list[_Mention]:
        """Replies that count people only because of the question: "me", "none"."""
        asked = turn.asked_among([slot for slot in (self._adults, self._children) if slot])
        sort, count = ("solo", 1) if asked == self._adults else ("no_children", 0)
        for found in turn.message.matches(f"{{answer_{sort}}}") if asked else ():
            if turn.message.is_only(span := Span("", *found.span())):
                return [_Mention(sort, count, span)]
        return []

    def _add_to_known(self, turn: Turn, mentions: list[_Mention]) -> bool:
        """ "One more adult", "my sister is coming too"."""
        message, changed = turn.message, False
        for mention in mentions:
            slot = self._children if mention.sort == "children" else self._adults
            earlier = turn.known.get(slot or "", Wish()).value
            sign = quantities.change(message, mention.span)
            sign = sign or bool(message.after(mention.span, "{joins_after}"))
            if slot and sign and isinstance(earlier, int) and not message.has("{speaker_joins}"):
                _fill(turn, slot, earlier + sign * mention.count, [mention.span])
                changed = True
        return changed

    def _count_adults(
        self, turn: Turn, mentions: list[_Mention], children: int | float | None
    ) -> tuple[int | float | None, list[_Mention]]:
        message = turn.message
        sorts = {sort: [m for m in mentions if m.sort == sort] for sort in _SORTS}
        speaker = message.has("{speaker_joins}")
        if stated := sorts["adults"]:
            besides = message.before(stated[0].span, "{speaker_before}")
            return sum(m.count for m in stated) + bool(besides), stated
        if stated := sorts["everyone"][-1:]:
            total = stated[0].count + bool(message.before(stated[0].span, "{speaker_before}"))
            return total - self._children_among(
                turn, stated[0], sorts["children"], children
            ), stated
        if stated := sorts["companions"]:
            for_others = message.before(stated[0].span, "for") and not speaker
            return sum(m.count for m in stated) + (not for_others), stated
        if sorts["solo"] or (speaker and sorts["children"]):
            return 1, sorts["solo"] or sorts["children"]
        earlier = turn.known.get(self._adults or "", Wish()).value
        if children and isinstance(earlier, int) and message.has("{some_are_children}"):
            counted = turn.known.get(self._children or "", Wish()).value
            return earlier + (counted if isinstance(counted, int) else 0) - children, mentions
        return None, []

    def _children_among(
        self, turn: Turn, total: _Mention, young: list[_Mention], children: int | float | None
    ) -> int | float:
        """The children in a head count: "4 of us, 2 kids" but not "2 people and 2 kids"."""
        whole_party = turn.message.has("{whole_party}")
        if children is None:
            earlier = turn.known.get(self._children or "", Wish()).value
            fits = isinstance(earlier, int) and earlier < total.count
            return earlier if isinstance(earlier, int) and fits and whole_party else 0
        if not young or children >= total.count:
            return 0
        joint = "(?:[a-z]+ ?)?,? ?(?:and|plus|[&+]" + (")" if whole_party else "|with|)")
        return 0 if turn.message.between(total.span, young[0].span, joint) else children


def _sort_of(message: Message, span: Span) -> str | None:
    for sort in _SORTS:
        if english.pattern(f"{{party_{sort}}}").fullmatch(message.plain, span.start, span.end):
            return sort
    return None


def _comes_along(message: Message, span: Span, after_another: bool) -> bool:
    """Whether a relative is in the party, and not just spoken of."""
    if message.before(span, "{visited_before}") or message.after(span, "{possessive_after}"):
        return False
    if after_another and message.before(span, ",|and|plus|[&+]"):
        return True
    return bool(
        message.before(span, "{along_before}")
        or message.after(span, "{along_after}")
        or message.after(span, "{joins_after}")
        or message.is_only(span)
    )


def _corrected(message: Message, mentions: list[_Mention]) -> list[_Mention]:
    """Drop what a later mention takes back: "2 kids, no wait, 3"."""
    kept = mentions[:1]
    for earlier, mention in pairwise(mentions):
        if message.between(earlier.span, mention.span, ".*{correction}.*"):
            kept = [m for m in kept if ("children" in m.sort) != ("children" in mention.sort)]
        kept.append(mention)
    return kept


def _children(message: Message, young: list[_Mention]) -> int | float | None:
    """ "2 kids and a baby" are three, but "2 kids, a boy and a girl" are two."""
    if not young:
        return None
    counted = english.pattern("{children_in_general}").search(message.said(young[0].span))
    if counted and len(young) > 1 and young[0].count == sum(m.count for m in young[1:]):
        return young[0].count * (1 + message.between(young[0].span, young[1].span, "and|plus|[&+]"))
    return sum(mention.count for mention in young)


def _fill(turn: Turn, slot: str, count: int | float, spans: list[Span]) -> None:
    if count != int(count):
        turn.doubt(slot, spans[0], "malformed")
    else:
        turn.fill_in_range(slot, Wish((int(count),)), *spans)
