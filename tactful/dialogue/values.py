"""Slot values as people read them, and as programs do."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from babel import Locale
from babel.dates import format_skeleton
from babel.numbers import format_currency

from tactful.catalog.formula import formula
from tactful.dialogue.state import State
from tactful.dialogue.wording import Wording, listed, plural
from tactful.language.reading import Scalar, Wish
from tactful.ontology.schema import Ontology


class Values:
    def __init__(self, ontology: Ontology, wording: Wording) -> None:
        self._ontology, self._wording = ontology, wording
        self._locale = Locale.parse(ontology.locale)
        self._minor_units = ontology.minor_units

    def major(self, amount: float) -> int | float:
        whole, rest = divmod(round(amount), self._minor_units)
        return int(whole) if rest == 0 else round(amount) / self._minor_units

    def plain(self, state: State) -> dict[str, Any]:
        """Every known slot as JSON: a value, or a list where there are several."""
        plain: dict[str, Any] = {}
        for name, slot in self._ontology.slots.items():
            if not state.has(name):
                continue
            values: list[Any] = list(state.wishes[name].values)
            if slot.type == "money":
                values = [self.major(self.total(state, name))]
            is_list = len(values) > 1 or (slot.filter and slot.filter.match == "includes")
            plain[name] = values if is_list else values[0]
        return plain

    def total(self, state: State, name: str, terms: Mapping[str, Scalar] | None = None) -> float:
        """An amount "per person" for the whole party, once that is known."""
        wish = state.wishes[name]
        return float(wish.values[0]) * self.times(state, name, wish.per, terms)

    def times(
        self, state: State, name: str, rate: str | None, terms: Mapping[str, Scalar] | None
    ) -> float:
        per = self._ontology.slots[name].per
        figures = {n: w.value for n, w in state.wishes.items() if isinstance(w.value, int | float)}
        return max(float(formula(per[rate])({**figures, **(terms or {})})), 1) if rate in per else 1

    def money(self, amount: float) -> str:
        major = Decimal(round(amount)) / self._minor_units
        currency, whole = self._ontology.currency, major == major.to_integral()
        pattern = self._locale.currency_formats["standard"].pattern.replace(".00", "")
        return format_currency(
            major, currency, pattern if whole else None, self._locale, currency_digits=not whole
        )

    def day(self, iso: str) -> str:
        return format_skeleton("yMMMEd", date.fromisoformat(iso), locale=self._locale)

    def one(self, name: str, value: Scalar) -> Any:
        """A value for a template. Counts stay numbers, so that wording can compare them."""
        slot = self._ontology.slots[name]
        if slot.type == "money":
            return self.money(float(value))
        if slot.type == "date":
            return self.day(str(value))
        if slot.type == "duration":
            return plural(value, slot.unit.removesuffix("s"))
        return ("yes" if value else "no") if slot.type == "yes_no" else value

    def all(self, name: str, wish: Wish) -> Any:
        slot = self._ontology.slots[name]
        if slot.type == "duration" and (wish.low, wish.high) != (None, None):
            low, high = (None if n is None else int(n) for n in (wish.low, wish.high))
            if low is not None and high is not None:
                return f"{low} to {self.one(name, high)}"
            return f"{'up to' if low is None else 'at least'} {self.one(name, low or high or 0)}"
        if len(wish.values) == 1:
            value = self.one(name, wish.values[0])
            return f"{value} per {wish.per}" if wish.per else value
        together = slot.filter is None or slot.filter.match == "includes"
        return listed([self.one(name, value) for value in wish.values], "and" if together else "or")

    def phrase(self, name: str, wish: Wish) -> str:
        """A wish as part of a sentence: "from Denver", "2 adults"."""
        slot = self._ontology.slots[name]
        if not wish.values:
            return f"not {self.phrase(name, Wish(wish.excluded))}"
        if slot.type == "count" and len(wish.values) > 1:
            return listed([self.phrase(name, Wish((value,))) for value in wish.values], "or")
        if slot.type == "count" and wish.high is not None:
            low, high = (None if bound is None else f"{bound:g}" for bound in (wish.low, wish.high))
            span = high if low == high else f"{low} to {high}" if low else f"up to {high}"
            return f"{self._ontology.label(name)} {span}"
        value = self.all(name, wish)
        if slot.show:
            return self._wording.render(slot.show, {"value": value})
        speaks_for_itself = slot.type == "duration"
        return str(value) if speaks_for_itself else f"{self._ontology.label(name)} {value}"
