"""Numbers with no unit: the words around them, or the question, say what they count."""

from collections.abc import Mapping

from tactful.language.extraction import english, money, party, quantities
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.ontology.slots import Slot

KIND = "number"
# Past this, a number with no unit is likelier a sum of money than a count of anything.
_LEAST_SUM = 100
_LARGEST_PARTY = 30
_MOST_MODIFIERS = 4


def set_aside(findings: Findings) -> None:
    """Keep "the second one", "option 2" and "5 pm" from becoming dates or counts."""
    if findings.message.has_digits:
        findings.reserve_all("{reference}|{time_of_day}")


class Numbers:
    def __init__(self, slots: Mapping[str, Slot], minor_units: int) -> None:
        self._minor_units = minor_units
        self._groups = [SlotGroup(slots, kind) for kind in ("count", "money", "duration")]
        self._numeric = [name for group in self._groups for name in group.slots]
        self._counts = {n: slot for n, slot in self._groups[0].slots.items() if not slot.role}
        self._sums = self._groups[1].slots
        self._adults = self._groups[0].with_role("adults")

    def find_labelled(self, findings: Findings) -> None:
        """Numbers followed by a slot's own word: "4-star", "2 tickets"."""
        message = findings.message
        for span in findings.matches("{figures}") if message.has_digits else ():
            for group in self._groups:
                slot = group.cued_after(message, span)
                slot = slot or group.named_after(message, span)
                # In "May 3, 2027 budget 900" the word belongs to the figure after it.
                doubtful = self._is_small(message, span) or message.after(span, "{another_sum}")
                if slot and not (slot in self._sums and doubtful):
                    findings.claim(span._replace(name=slot))
            if self._adults and self._counts_heads(findings, span):
                findings.claim(span._replace(name=self._adults))

    def find(self, findings: Findings) -> None:
        message = findings.message
        for span in findings.matches("{figures}") if message.has_digits else ():
            ends = message.after(span, "{after_lone_number}")
            if ends or not findings.is_free(Span("", span.end, span.end + 2)):
                findings.claim(span._replace(name=self._by_wording(findings, span) or KIND))

    def assign(self, turn: Turn) -> None:
        """Name the numbers that answer the question, for their slot's reader to take."""
        message, asked = turn.message, turn.asked_among(self._numeric)
        loose = [span for span in turn.spans if span.name == KIND and not turn.is_refused(span)]
        named: dict[Span, str] = {}
        answered = any(span.name in (asked, self._kind_of(asked)) for span in turn.spans)
        if asked and not answered:
            fitting = [span for span in loose if self._could_answer(turn, span, asked)]
            if fitting and (len(fitting) == 1 or message.has("{correction}")):
                named[fitting[-1]] = asked
        for span in loose:
            # "I said 1400" repeats a sum that is known.
            stated = [
                figure * self._minor_units for figure in quantities.figures(message.said(span))
            ]
            for slot in self._sums.keys() & turn.known.keys():
                if not self._is_small(message, span) and list(turn.known[slot].values) == stated:
                    named.setdefault(span, slot)
        if len(turn.spans) > 2 and not any(s.name in (money.KIND, *self._sums) for s in turn.spans):
            # The last item of a terse list: "Rome, May 3, 2 adults, 3000".
            for span in loose:
                if not self._is_small(message, span) and message.before(span, ",|and|;"):
                    named.setdefault(span, money.KIND)
        turn.spans = [span._replace(name=named.get(span, span.name)) for span in turn.spans]

    def read(self, turn: Turn) -> None:
        """Counts of anything but people."""
        for span in turn.take(*self._counts):
            stated = quantities.figures(turn.message.said(span))
            if stated and not turn.is_refused(span):
                wish = quantities.bounded(turn.message, span, stated)
                turn.fill_in_range(span.name, wish, span)

    def _counts_heads(self, findings: Findings, span: Span) -> bool:
        """A word for the party may follow a few others: "3 economy class tickets"."""
        message = findings.message
        if message.after(span, "way"):
            return False
        following = [word for word in message.words if word.start > span.end][:_MOST_MODIFIERS]
        for word in following if findings.is_free(span) and self._is_small(message, span) else ():
            is_modifier = word.name == "one" or word.name not in english.words("function_words")
            if not (
                is_modifier and word.name.isalpha() and message.plain[word.start - 2].isalnum()
            ):
                break
            if self._groups[0].cued_after(message, word) == self._adults:
                return True
        return False

    def _by_wording(self, findings: Findings, span: Span) -> str | None:
        message = findings.message
        earlier = [other for other in findings.spans if other.end <= span.start]
        previous = max(earlier, key=lambda other: other.end, default=None)
        if previous and message.between(previous, span, "{number_correction}"):
            return previous.name if previous.name not in ("place", "choice") else None
        # In "2 adults 3000" and "3k budget 20" the cue word is already spoken for.
        for group in self._groups if not previous or previous.end < span.start - 1 else ():
            slot = group.cued_before(message, span)
            if slot and not (
                previous and previous.name == slot == group.cued_after(message, previous)
            ):
                return slot
        figure = max(quantities.figures(message.said(span)))
        if figure >= _LEAST_SUM:
            is_sum = message.before(span, "{sum_before}") or message.after(span, "{sum_after}")
            return money.KIND if is_sum and self._sums else None
        if figure <= _LARGEST_PARTY and party.is_head_count(message, span):
            return party.KIND if self._adults else None
        return None

    def _could_answer(self, turn: Turn, span: Span, slot: str) -> bool:
        message = turn.message
        if slot in self._sums and message.typed(span).lower() == "one":
            return False
        if message.is_only(span):
            return True
        if message.before(span, "{not_an_answer_before}"):
            return False
        return self._is_small(message, span) != (slot in self._sums) or len(turn.spans) == 1

    def _kind_of(self, slot: str | None) -> str:
        return money.KIND if slot in self._sums else party.KIND if slot == self._adults else ""

    @staticmethod
    def _is_small(message: Message, span: Span) -> bool:
        return max(quantities.figures(message.said(span)), default=0) < _LEAST_SUM
