"""What a message says about slots: the words found, and the values they stand for."""

from dataclasses import dataclass, field
from typing import Literal

# Dates are ISO text; money is in minor units (cents); a duration is in its slot's unit.
Scalar = str | int | float | bool
Reason = Literal[
    "past", "before_start", "too_low", "too_high", "malformed", "same_place", "other_currency"
]


@dataclass(frozen=True)
class Entity:
    """Words of a message, as typed."""

    # The slot's name where the wording settles it, otherwise a kind such as "place" or "number".
    name: str
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Wish:
    """What a customer wants of one slot."""

    # Usually one. Several are alternatives ("Rome or Paris") or a list ("pool and spa").
    values: tuple[Scalar, ...] = ()
    excluded: tuple[Scalar, ...] = ()
    # Stated bounds: "at least 5 days", "3 to 4 stars". `values` then holds the leading figure.
    low: float | None = None
    high: float | None = None
    # The key in the slot's `per`, for "200 a night".
    per: str | None = None

    @property
    def value(self) -> Scalar | None:
        return self.values[0] if self.values else None


@dataclass(frozen=True)
class Doubt:
    """A value that cannot be right, to be questioned and not stored."""

    slot: str
    text: str
    reason: Reason


@dataclass
class Reading:
    wishes: dict[str, Wish] = field(default_factory=dict)
    # Slots of which the customer said "anywhere", "no budget".
    waived: set[str] = field(default_factory=set)
    doubts: list[Doubt] = field(default_factory=list)
    # Slots whose wish adds to the earlier one ("also a spa", "or Rome") instead of replacing it.
    added: set[str] = field(default_factory=set)
    # The start and end dates bound when the period may fall ("sometime in May").
    window: bool = False
    # The words behind each wish.
    sources: dict[str, list[Entity]] = field(default_factory=dict)
