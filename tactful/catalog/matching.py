"""How far a catalog cell is from a customer's wish."""

import math
import re
from typing import Any
from unicodedata import normalize

from tactful.language.extraction.places import distance_km
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

_FAR_KM = 8000


def parts(cell: Any) -> list[str]:
    """The entries of a cell that holds a list."""
    return [part.strip() for part in re.split(r"[|;,]", str(cell or "")) if part.strip()]


def satisfies(slot: Slot, wish: Wish, cell: Any) -> bool:
    assert slot.filter
    match = slot.filter.match
    if match in ("at_least", "at_most"):
        low, high = bounds(slot, wish)
        return cell is not None and low <= float(cell) <= high
    if match == "includes":
        return not lacking(wish, cell)
    held = {key(entry) for entry in (parts(cell) if match == "includes_any" else [cell])}
    wanted = not wish.values or not held.isdisjoint(map(key, wish.values))
    return wanted and held.isdisjoint(map(key, wish.excluded))


def shortfall(slot: Slot, wish: Wish, cell: Any) -> float:
    """For a cell that fails the wish: about 0 for a near miss, about 1 for a wide one."""
    assert slot.filter
    if slot.filter.match in ("at_least", "at_most"):
        if cell is None:
            return math.inf
        low, high = bounds(slot, wish)
        limit = low if float(cell) < low else high
        return 3 * abs(float(cell) - limit) / max(abs(limit), 1)
    if slot.filter.match == "includes":
        return len(lacking(wish, cell)) - 1
    if not set(map(key, wish.excluded)).isdisjoint(map(key, [cell, *parts(cell)])):
        return math.inf
    if slot.type != "place":
        return 0.5
    distances = [distance_km(str(value), str(cell)) for value in wish.values]
    return min((km / _FAR_KM for km in distances if km is not None), default=0.5)


def bounds(slot: Slot, wish: Wish) -> tuple[float, float]:
    """The range that a numeric wish allows, in the catalog's units."""
    assert slot.filter
    low, high = wish.low, wish.high
    if low is None and high is None and wish.values:
        figures = [float(value) for value in wish.values]
        low, high = (
            (min(figures), None) if slot.filter.match == "at_least" else (None, max(figures))
        )
    elif slot.filter.match == "at_most" and high is not None:
        low = None  # nobody minds paying less than the range they named
    return (-math.inf if low is None else low, math.inf if high is None else high)


def lacking(wish: Wish, cell: Any) -> list[str]:
    held = set(map(key, parts(cell)))
    return [str(value) for value in wish.values if key(value) not in held]


def key(value: Any) -> str:
    """One spelling for values that are the same: "Rome" and "ROME", 4 and 4.0, yes and True."""
    text = f"{value:g}" if isinstance(value, float) else normalize("NFKC", str(value))
    text = " ".join(text.split()).casefold().rstrip(".")
    return {"true": "yes", "false": "no"}.get(text, text)
