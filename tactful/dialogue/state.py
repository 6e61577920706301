"""What is known about one conversation. Each field is a Rasa slot of the same name."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Literal

from tactful.catalog.search import Offer
from tactful.language.reading import Wish

Stage = Literal[
    "gathering",  # asking for details
    "offered",  # matches are on the table
    "proposed",  # the nearest thing to a match is on the table
    "stuck",  # nothing matches, and no change that is allowed would help
    "confirming",  # the terms have been read back
    "closed",  # stored; contact details are still to come
    "cancelling",  # asked whether to cancel a stored deal
    "done",
]

# A line of wording to say ahead of the next question or offer, with its variables.
Note = tuple[str, dict[str, Any]]


@dataclass
class State:
    # The policy starts a task's flow when it sees `task`, so that comes before `act`.
    task: str | None = None
    act: str | None = None
    stage: Stage = "gathering"
    # The customer's own words for what they came for, kept for whoever handles the deal.
    opening: str = ""

    # An unfinished task that another interrupted, and its details.
    set_aside: str | None = None
    set_aside_wishes: dict[str, Wish] = field(default_factory=dict)
    # What a yes would agree to, when no task is under way.
    suggested: Literal["resume", "hand_off"] | None = None

    wishes: dict[str, Wish] = field(default_factory=dict)
    window: bool = False
    # Whichever of start, end and length was worked out from the other two.
    derived: str | None = None
    # Slots that need no value: no preference, or an optional question that was passed over.
    waived: list[str] = field(default_factory=list)
    # Slots to ask for although they seem settled.
    reopened: list[str] = field(default_factory=list)
    # The length slot, while it has to be asked because the dates are only a window.
    open_length: str | None = None
    asked: list[str] = field(default_factory=list)
    # The customer was just asked what they would like to change.
    changing: bool = False
    last_given: list[str] = field(default_factory=list)
    failures: int = 0
    # What the customer last typed for a slot, or for a person, that is left to the team to read.
    unread: dict[str, str] = field(default_factory=dict)
    steps_done: list[str] = field(default_factory=list)

    beliefs: dict[str, float] = field(default_factory=dict)
    # Subjects that the customer called fixed (true) or flexible (false).
    stances: dict[str, bool] = field(default_factory=dict)
    rules: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    preferred: str | None = None

    search: Literal["found", "near", "none"] | None = None
    found: list[Offer] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    # Which of the offers the customer is talking about, and the one they have picked.
    focus: list[int] = field(default_factory=list)
    chosen: Offer | None = None
    # Digests of the request that was last searched, and of the one last answered.
    searched: str | None = None
    answered: str | None = None
    # Every offer shown before these, oldest first, and those not to be shown again.
    earlier: list[Offer] = field(default_factory=list)
    passed_over: list[Offer] = field(default_factory=list)
    # A slot for each time that a change to it was turned down.
    declined: list[str] = field(default_factory=list)

    # Names the terms that were read back, so that a repeated yes stores one deal.
    agreement: str | None = None
    # What this request has stored so far: kind, key and reference, and any item and price.
    deals: list[dict[str, Any]] = field(default_factory=list)
    # The reference of the stored deal that this request is a change to.
    replacing: str | None = None
    # The deal that the customer may want to cancel, and the stage to go back to if not.
    cancelling: dict[str, Any] | None = None

    # The fact that the customer last asked about, or one of the built-in topics.
    topic: str | None = None
    # Slots that a question asks about: "does it have a pool?"
    queried: dict[str, Wish] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    said: list[str] = field(default_factory=list)

    def note(self, wording: str, **variables: Any) -> None:
        self.notes.append((wording, variables))

    def has(self, slot: str) -> bool:
        return slot in self.wishes and bool(self.wishes[slot].values)

    def settled(self) -> set[str]:
        """The slots that need not be asked for."""
        return {*filter(self.has, self.wishes), *self.waived, *self.skipped}

    def settle(self, slot: str) -> None:
        self.reopened = [name for name in self.reopened if name != slot]

    def waive(self, slot: str) -> None:
        """No preference. What the customer has ruled out stays ruled out."""
        earlier = self.wishes.pop(slot, None)
        if earlier and earlier.excluded:
            self.wishes[slot] = Wish(excluded=earlier.excluded)
        self.settle(slot)
        if slot not in self.waived:
            self.waived.append(slot)

    def standing_deals(self) -> list[dict[str, Any]]:
        return [
            deal for deal in self.deals if deal["kind"] != "hand_off" and not deal.get("earlier")
        ]

    def reset(self, *, keep: tuple[str, ...] = ()) -> None:
        blank = State()
        for name in FIELDS:
            if name not in keep:
                setattr(self, name, getattr(blank, name))

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> "State":
        # Copied, because an in-process action shares its slots with the live tracker.
        data = {name: _plain(slots[name]) for name in FIELDS if slots.get(name) is not None}
        for name in data.keys() & {"wishes", "set_aside_wishes", "queried"}:
            data[name] = {slot: _wish(wish) for slot, wish in data[name].items()}
        for name in data.keys() & {"found", "offers", "earlier", "passed_over"}:
            data[name] = [Offer(**offer) for offer in data[name]]
        if "chosen" in data:
            data["chosen"] = Offer(**data["chosen"])
        return cls(**data)

    def to_slots(self) -> dict[str, Any]:
        """Plain JSON, with None for whatever is empty."""
        return {name: _plain(getattr(self, name)) or None for name in FIELDS}


# Topics that need no fact: what an offer is, and what has been stored.
THE_OFFER, THE_DEAL = "(offer)", "(deal)"
FIELDS = tuple(each.name for each in fields(State))


def _wish(data: dict[str, Any]) -> Wish:
    lists: dict[str, Any] = {key: tuple(data.get(key, ())) for key in ("values", "excluded")}
    return Wish(**data | lists)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(entry) for entry in value]
    if isinstance(value, dict):
        return {key: _plain(entry) for key, entry in value.items()}
    if is_dataclass(value):
        return {
            name: _plain(entry) for name, entry in vars(value).items() if entry not in (None, ())
        }
    return value
