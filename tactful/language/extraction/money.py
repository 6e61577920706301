"""Sums of money, in the currency's minor units."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from babel.numbers import get_currency_precision
from price_parser.parser import parse_number

from tactful.language.extraction import english, quantities
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "money"


class Money:
    def __init__(self, slots: Mapping[str, Slot], currency: str) -> None:
        self._group = SlotGroup(slots, "money")
        self._currency = currency
        self._minor_units: int = 10 ** get_currency_precision(currency)

    def find(self, findings: Findings) -> None:
        message = findings.message
        if not (message.has_digits or message.uses("sum_words")):
            return
        for span in findings.matches("{sums}"):
            marked = english.pattern("{marked_sum}").search(message.said(span))
            rate = message.after(span, "{rate}")
            if marked or (rate and max(_amounts(message.said(span)), default=0) >= 20):
                findings.claim(span._replace(name=self._group.cued(message, span) or KIND))
                if rate:
                    findings.reserve(Span("", *rate.span()))

    def read(self, turn: Turn) -> None:
        message = turn.message
        for span in turn.take(KIND, *self._group.slots):
            slot = span.name if span.name != KIND else self._group.cued(message, span)
            slot = slot or turn.default_among(self._group.slots)
            amounts = [int(a * self._minor_units) for a in _amounts(message.said(span))]
            if not slot or not amounts or _is_remark(turn, span):
                continue
            if self._is_foreign(message, span):
                turn.doubt(slot, span, "other_currency")
                continue
            wish = self._wish(turn, slot, span, amounts)
            rates, allowed = _rates(message, span), self._group.slots[slot].per
            if allowed and (len(rates) > 1 or not rates <= allowed.keys()):
                turn.doubt(slot, span, "malformed")
            elif wish:
                wish = replace(wish, per=rates.pop()) if allowed and rates else wish
                turn.fill_in_range(slot, wish, span, scale=self._minor_units)

    @staticmethod
    def _wish(turn: Turn, slot: str, span: Span, amounts: list[int]) -> Wish | None:
        if sign := quantities.change(turn.message, span):
            earlier = turn.known.get(slot)
            if not earlier or not isinstance(earlier.value, int):
                return None
            return Wish((earlier.value + sign * max(amounts),), per=earlier.per)
        wish = quantities.bounded(turn.message, span, amounts)
        return wish if wish.high is None else replace(wish, values=(max(amounts),))

    def _is_foreign(self, message: Message, span: Span) -> bool:
        following = message.after(span, "(?:in )?{currency}")
        said = message.plain[span.start : following.end() if following else span.end]
        for mention in english.pattern("{currency}").finditer(said):
            codes = english.lookup("currency", mention[0])
            if self._currency not in (codes or mention[0].upper()).split():
                return True
        return False


def _amounts(said: str) -> list[Decimal]:
    found = english.pattern("{amount_parts}", whole_words=False).finditer(said)
    parts = [
        (_figure(m["figure"]) + Decimal("0.5") * bool(m["half"] or m["half_after"]), m["scale"])
        for m in found
    ]
    amounts = []
    for figure, scale in parts:
        # In "2-3k" the last scale is for both.
        shared = parts[-1][1] if figure <= parts[-1][0] else None
        amounts.append(figure * Decimal(english.lookup("scale", scale or shared or "") or 1))
    return amounts


def _figure(said: str) -> Decimal:
    return parse_number(english.lookup("number_in_words", said) or said) or Decimal(0)


def _rates(message: Message, span: Span) -> set[str]:
    """What the sum is for each of: "person" in "500 a head"."""
    stated = message.after(span, "{rate}") or message.before(span, "{rate_before}")
    units = english.pattern("{rate_unit}").finditer(stated[0] if stated else "")
    return {english.lookup("rate_unit", unit[0]) or unit[0] for unit in units}


def _is_remark(turn: Turn, span: Span) -> bool:
    """A price that the customer speaks of without making it theirs: "$900 is too much"."""
    message = turn.message
    if message.before(span, "{at_most_before}"):
        return False
    quoted = message.before(span, "{quoted_before}") or message.after(span, "{quoted_after}")
    return bool(quoted) or turn.is_refused(span)
