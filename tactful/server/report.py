"""The operator's view of one turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tactful.dialogue.assistant import Assistant
from tactful.dialogue.choose import move_of
from tactful.dialogue.names import APOLOGY, FLOW_STATE
from tactful.dialogue.state import State


@dataclass
class TurnReport:
    sender: str
    replies: list[str]
    state: int | None = None
    move: str | None = "apologise"
    asked: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    slots: dict[str, Any] = field(default_factory=dict)
    act: str | None = None
    tactics: list[str] = field(default_factory=list)
    beliefs: dict[str, float] = field(default_factory=dict)
    rules: list[str] = field(default_factory=list)
    bid: float | None = None
    offer: dict[str, Any] | None = None
    deal: dict[str, Any] | None = None
    # Beyond the basics: all moves and offers of the turn, what is fixed, and the flow's odds.
    moves: list[str] = field(default_factory=list)
    offers: list[dict[str, Any]] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    odds: dict[str, float] = field(default_factory=dict)


def report_turn(
    assistant: Assistant, sender: str, events: Sequence[Mapping[str, Any]], slots: Mapping[str, Any]
) -> TurnReport:
    """`events` are those since the customer's message."""
    state = State.from_slots(slots)
    moves: list[str] = []
    odds: dict[str, float] = {}
    action: Mapping[str, Any] | None = None
    for event in events:
        if event["event"] == "action":
            action = event
        elif event["event"] == "bot" and action:
            # Only an action that replied was carried out.
            name = action["name"]
            moves.append(move_of(name) or ("apologise" if name == APOLOGY else name))
            odds, action = (action.get("metadata") or {}).get("odds", odds), None
    last = moves[-1] if moves else ""

    def priced(item: str, price: int) -> dict[str, Any]:
        return {"item": item, "price": assistant.values.major(price)}

    shown = state.offers if last in ("offer", "propose") else []
    shown = [state.chosen] if last == "confirm" and state.chosen else shown
    offers = [priced(offer.item, offer.price) for offer in shown]
    closed = (
        state.deals[-1] if "close" in moves and state.deals and "item" in state.deals[-1] else None
    )
    return TurnReport(
        sender=sender,
        replies=[event["text"] for event in events if event["event"] == "bot" and event["text"]],
        state=slots.get(FLOW_STATE),
        move="ask" if last.startswith("ask_") else last or None,
        asked=state.asked if last.startswith("ask_") or last in ("propose", "repeat") else [],
        skipped=state.skipped,
        slots=assistant.values.plain(state),
        act=state.act,
        beliefs=state.beliefs,
        rules=state.rules,
        offer=next(iter(offers), None),
        deal=priced(closed["item"], closed["price"]) if closed and not state.search else None,
        moves=moves,
        offers=offers,
        fixed=state.fixed,
        odds={move: round(p, 4) for move, p in odds.items()},
    )
