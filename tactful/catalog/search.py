"""Find what matches a customer's wishes, or the smallest change that gives a match.

Every way to take a row (one column of a grid for each length it can have) gets a cost: the
sum over the wishes it misses. Matches cost nothing; a wish that may not change costs infinity.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tactful.catalog.formula import formula
from tactful.catalog.matching import bounds, satisfies, shortfall
from tactful.catalog.store import PRICE, Catalog, Row
from tactful.catalog.timetable import timetable
from tactful.language.reading import Scalar, Wish
from tactful.ontology.schema import Ontology
from tactful.ontology.slots import Role

Grid = NDArray[np.float64]
Cell = tuple[int, int]

# How wide a miss of one day is, beside the 1 of a wide miss in `shortfall`.
_DAY = 1 / 6
# Beyond this a proposal is no longer "the same request, slightly changed".
_MAX_DAYS_MOVED = 120


@dataclass(frozen=True)
class Offer:
    item: str
    title: str
    price: int
    start: str | None = None
    length: int | None = None
    # The slots whose wishes it misses.
    changes: list[str] = field(default_factory=list)
    # Where it stood in its list, from 0.
    position: int = field(default=0, compare=False)

    @property
    def end(self) -> str | None:
        if self.start is None or self.length is None:
            return None
        return (date.fromisoformat(self.start) + timedelta(self.length)).isoformat()

    def terms(self, ontology: Ontology) -> dict[str, Scalar]:
        """Its start, end and length, by the names of their slots."""
        roles: dict[Role, Scalar | None] = {
            "start": self.start,
            "end": self.end,
            "length": self.length,
        }
        return {
            str(ontology.slot_with(r)): value for r, value in roles.items() if value is not None
        }


@dataclass(frozen=True)
class Query:
    wishes: Mapping[str, Wish]
    today: date
    window: bool = False
    ranking: str = "default"
    # Multiplies a slot's change cost: infinite if fixed, below 1 if flexible.
    reluctance: Mapping[str, float] = field(default_factory=dict)
    without: Collection[str] = ()
    # Offers whose items are welcome on other terms.
    without_terms: Collection[Offer] = ()
    only: str | None = None
    # "Anything cheaper?": only what beats all of these on the ranking's first column.
    better_than: Collection[Offer] = ()


def find_matches(catalog: Catalog, query: Query) -> list[Offer]:
    strict = replace(query, reluctance=dict.fromkeys(catalog.ontology.slots, math.inf))
    found = _Search(catalog, strict, _candidates(catalog, strict), exact=True).best(
        catalog.spec.shown
    )
    return [replace(offer, position=position) for position, offer in enumerate(found)]


def find_nearest(catalog: Catalog, query: Query) -> Offer | None:
    rows = _candidates(catalog, query)
    return next(iter(_Search(catalog, query, rows, exact=False).best(1)), None)


def still_stands(catalog: Catalog, offer: Offer, query: Query) -> bool:
    """Whether the catalog holds the offer today, on its dates and at its price."""
    ontology = catalog.ontology
    wishes = {
        name: query.wishes[name] for name in formula(catalog.spec.price).names & set(query.wishes)
    }
    wishes |= {name: Wish((value,)) for name, value in offer.terms(ontology).items()}
    found = find_matches(catalog, Query(wishes, query.today, only=offer.item))
    return found == [replace(offer, changes=[])]


def rank_key(catalog: Catalog, ranking: str, offer: Offer, row: Row) -> list[float]:
    """Lower is better."""
    figures = {**row, **offer.terms(catalog.ontology), PRICE: offer.price}
    return [sign * float(figures[column] or 0) for sign, column in _order(catalog, ranking)]


def _order(catalog: Catalog, ranking: str) -> list[tuple[int, str]]:
    columns = catalog.spec.rankings.get(ranking) or [PRICE]
    return [(-1 if column.startswith("-") else 1, column.lstrip("-")) for column in columns]


def _weight(catalog: Catalog, query: Query, name: str) -> float:
    slot = catalog.ontology.slots[name]
    if slot.change_cost != "never":
        return slot.change_cost * query.reluctance.get(name, 1.0)
    # A value that the catalog lacks altogether has to change, or nothing could be offered.
    column = slot.filter.column if slot.filter and slot.filter.match == "equals" else None
    values = query.wishes[name].values if name in query.wishes else ()
    absent = column and values and not any(catalog.holds(column, value) for value in values)
    return query.reluctance.get(name, 1.0) if absent else math.inf


def _candidates(catalog: Catalog, query: Query) -> list[Row]:
    """The rows that the database cannot rule out by index, before any cost is worked out."""
    if query.only:
        return list(catalog.items([query.only]).values())
    return catalog.rows(
        {
            rule.column: wish.values
            for name, wish in query.wishes.items()
            if (rule := catalog.ontology.slots[name].filter)
            and rule.match == "equals"
            and rule.column != PRICE
            and wish.values
            and _weight(catalog, query, name) == math.inf
        }
    )


class _Search:
    def __init__(self, catalog: Catalog, query: Query, rows: list[Row], *, exact: bool) -> None:
        self.catalog, self.query, self.exact = catalog, query, exact
        self.ontology, self.spec = catalog.ontology, catalog.spec
        self.rows = [row for row in rows if str(row[self.spec.id]) not in query.without]
        # For each slot, how far each way of taking a row misses it; NaN where it does not.
        self.misses: dict[str, Grid] = {}
        self.starts: NDArray[np.int64] | None = None

    def best(self, count: int) -> list[Offer]:
        if not self.rows:
            return []
        cost = self._cost()
        keys = [
            sign * self._figure(name) for sign, name in _order(self.catalog, self.query.ranking)
        ]
        if self.query.better_than:
            cost = np.where(keys[0] < self._to_beat(), cost, np.inf)
        for refused in self.query.without_terms:
            is_item = np.array([str(row[self.spec.id]) == refused.item for row in self.rows])
            cost = np.where(is_item[:, None] & (self.price == refused.price), np.inf, cost)
        where = np.nonzero(np.isfinite(cost))
        # Rounded, so that the ranking decides between changes of about the same size.
        columns = [np.round(cost, 1), *self._unusualness(), *keys, self.price]
        order = np.lexsort([np.broadcast_to(c, cost.shape)[where] for c in reversed(columns)])
        _, firsts = np.unique(where[0][order], return_index=True)
        ranked = [(int(where[0][i]), int(where[1][i])) for i in order[np.sort(firsts)]]
        return [
            self._offer(*place)
            for place in (self._varied(ranked, count) if count > 1 else ranked[:1])
        ]

    def _cost(self) -> Grid:
        wishes = self.query.wishes
        self.figures: dict[str, Any] = {
            name: wish.value for name, wish in wishes.items() if isinstance(wish.value, int | float)
        }
        possible = self._schedule() if self.spec.schedule else np.ones((len(self.rows), 1), bool)
        price = formula(self.spec.price)
        values = {**self.figures, **{c: self._column(c) for c in price.names & set(self.rows[0])}}
        with np.errstate(all="ignore"):
            self.price = np.round(
                np.broadcast_to(price(values), possible.shape) * self.ontology.minor_units
            )
        for name, wish in wishes.items():
            if self.ontology.slots[name].filter:
                self.misses[name] = self._filter(name, wish)
        cost = np.where(possible & np.isfinite(self.price), 0.0, np.inf)
        for name, miss in self.misses.items():
            weight = _weight(self.catalog, self.query, name)
            cost = cost + np.where(np.isnan(miss), 0.0, weight * (1 + miss))
        return cost

    def _filter(self, name: str, wish: Wish) -> Grid:
        slot = self.ontology.slots[name]
        assert slot.filter
        if slot.type == "money":
            column = slot.filter.column
            amount = (
                self.price if column == PRICE else self._column(column) * self.ontology.minor_units
            )
            times = formula(slot.per[wish.per])(self.figures) if wish.per in slot.per else 1
            low, high = bounds(slot, wish)
            amount = amount / np.maximum(times, 1)
            with np.errstate(all="ignore"):
                gap = np.where(amount > high, amount / high - 1, 1 - amount / low)
            return np.where((amount < low) | (amount > high), 5 * gap, np.nan)
        movable = _weight(self.catalog, self.query, name) < math.inf
        cells = [row[slot.filter.column] for row in self.rows]
        misses = {
            cell: shortfall(slot, wish, cell) if movable else 0.0
            for cell in set(cells)
            if not satisfies(slot, wish, cell)
        }
        return np.array([misses.get(cell, np.nan) for cell in cells])[:, None]

    def _schedule(self) -> NDArray[np.bool_]:
        """Sets each row's start for each length, and what those miss. Returns what exists."""
        assert self.spec.schedule
        schedule, wishes = self.spec.schedule, self.query.wishes
        start, end, length = (str(self.ontology.slot_with(r)) for r in ("start", "end", "length"))
        shortest, longest = self._column(schedule.shortest), self._column(schedule.longest)
        low, high = _length_range(wishes.get(length))
        least, most = float(np.nanmin(shortest)), float(np.nanmax(longest))
        if self.exact:
            least, most = max(least, low), min(most, high)
        self.lengths = np.arange(least, max(least, most) + 1)[None, :]
        self.figures[length] = self.lengths
        # Cutting a stay short by half is a wider miss than moving it by as many days.
        off = np.maximum(low - self.lengths, self.lengths - high)
        self.misses[length] = np.where(off > 0, 0.3 + 3 * off / max(low, 3), np.nan)
        # Less than half the stay is no longer the same request, unless nothing is longer.
        self.misses[length][self.lengths < min(low, most) / 2] = np.inf

        first, last = (_day(wishes.get(name)) for name in (start, end))
        earliest = self.query.today + timedelta(schedule.notice_days)
        spans = [self._allowed_starts(first, last, int(n), earliest) for n in self.lengths[0]]
        tables = [
            timetable(str(row.get(schedule.starts) or ""), str(row.get(schedule.season) or ""))
            for row in self.rows
        ]
        nearest = {
            (table, span): (table.nearest(*span, earliest) or date.min).toordinal()
            for table in set(tables)
            for span in set(spans)
        }
        by_table = {table: [nearest[table, span] for span in spans] for table in set(tables)}
        self.starts = np.array([by_table[table] for table in tables])
        opens, closes = np.array([[day.toordinal() for day in span] for span in spans]).T
        moved = np.maximum(opens - self.starts, self.starts - closes)
        if first and last and self.query.window:
            overrun = self.starts + self.lengths - last.toordinal()
            moved = np.maximum(moved, overrun)
        self.misses[start if first or not last else end] = np.where(moved > 0, moved * _DAY, np.nan)
        exists = (self.starts > 1) & (moved <= _MAX_DAYS_MOVED)
        return exists & (shortest <= self.lengths) & (self.lengths <= longest)  # type: ignore[no-any-return]

    def _allowed_starts(
        self, first: date | None, last: date | None, length: int, earliest: date
    ) -> tuple[date, date]:
        latest = last - timedelta(length) if last else None
        if not self.query.window and (day := first or latest):
            return day, day
        opens = first or earliest
        return opens, max(opens, latest) if latest and first else latest or date.max

    def _column(self, name: str) -> Grid:
        return np.array([row[name] for row in self.rows], dtype=float)[:, None]

    def _figure(self, name: str) -> Grid:
        if name == PRICE:
            return self.price  # type: ignore[no-any-return]
        return self._column(name) if name in self.rows[0] else self.lengths

    def _to_beat(self) -> float:
        rivals = self.query.better_than
        rows = self.catalog.items([offer.item for offer in rivals])
        return min(rank_key(self.catalog, self.query.ranking, o, rows[o.item])[0] for o in rivals)

    def _unusualness(self) -> list[Grid]:
        """When any length will do, a low price should not mean a single night."""
        schedule, length = self.spec.schedule, self.ontology.slot_with("length")
        ranked = [column for _, column in _order(self.catalog, self.query.ranking)]
        if not (schedule and schedule.usual) or length in (*self.query.wishes, *ranked):
            return []
        return [np.abs(self.lengths - schedule.usual)]

    def _varied(self, ranked: list[Cell], count: int) -> list[Cell]:
        """Each place once before any twice; unless a ranking was asked for, a range of prices."""
        unranked = self.query.ranking == "default"
        columns = [
            slot.filter.column
            for name, slot in self.ontology.slots.items()
            if slot.filter and slot.type == "place" and slot.many
            if unranked or len(self.query.wishes.get(name, Wish()).values) > 1
        ]
        place = {row: tuple(self.rows[row][column] for column in columns) for row, _ in ranked}
        by_price = sorted(ranked, key=lambda cell: self.price[cell]) if unranked else []
        band = {cell: index * count // len(ranked) for index, cell in enumerate(by_price)}
        picked: list[Cell] = []
        for wanted in range(min(count, len(ranked))):
            seen = {place[row] for row, _ in picked}
            left = (cell for cell in ranked if cell not in picked)
            picked.append(
                min(left, key=lambda c: (place[c[0]] in seen, band.get(c, wanted) != wanted))
            )
        return sorted(picked, key=by_price.index) if unranked else picked

    def _offer(self, row: int, column: int) -> Offer:
        changes = [
            name
            for name, miss in self.misses.items()
            if not np.isnan(np.broadcast_to(miss, self.price.shape)[row, column])
        ]
        item, title = (str(self.rows[row][name]) for name in (self.spec.id, self.spec.title))
        offer = Offer(item, title, int(self.price[row, column]), changes=changes)
        if self.starts is None:
            return offer
        start = date.fromordinal(self.starts[row, column])
        return replace(offer, start=start.isoformat(), length=int(self.lengths[0, column]))


def _length_range(wish: Wish | None) -> tuple[float, float]:
    if wish is None or not wish.values:
        return 0, math.inf
    if wish.low is None and wish.high is None:
        return float(min(wish.values)), float(max(wish.values))
    return wish.low or 0, math.inf if wish.high is None else wish.high


def _day(wish: Wish | None) -> date | None:
    return date.fromisoformat(str(wish.value)) if wish and wish.values else None
