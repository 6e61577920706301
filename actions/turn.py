"""Reason and the moves, as Rasa actions."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from tactful.dialogue.assistant import Assistant
from tactful.dialogue.choose import action_name
from tactful.dialogue.message import Message
from tactful.dialogue.moves import perform
from tactful.dialogue.names import REASON, STORE_FAILED
from tactful.dialogue.reason import reason
from tactful.dialogue.state import State
from tactful.dialogue.turn import Turn
from tactful.server.declarations import moves_of

Events = list[dict[str, Any]]


class TurnAction(Action, ABC):
    """Abstract, because the action server instantiates every Action class that is not."""

    @property
    @abstractmethod
    def assistant(self) -> Assistant: ...

    def changes(self, tracker: Tracker, state: State, always: tuple[str, ...] = ()) -> Events:
        known = self.assistant.values.plain(state)
        slots = {
            **state.to_slots(),
            **{name: known.get(name) for name in self.assistant.ontology.slots},
        }
        return [
            SlotSet(name, value)
            for name, value in slots.items()
            if name in tracker.slots
            if value != tracker.slots[name] or (name in always and value)
        ]


class Reason(TurnAction):
    def name(self) -> str:
        return REASON

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        if tracker.slots.get(STORE_FAILED):
            return []  # the policy then apologises
        state = State.from_slots(tracker.slots)
        message = Message.from_parse(tracker.latest_message)
        reason(Turn(self.assistant, state, message, tracker.sender_id))
        # The policy trusts these two only when they were set for this message.
        return self.changes(tracker, state, always=("act", "search"))


class Move(TurnAction):
    move: str

    def name(self) -> str:
        return action_name(self.move)

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        state = State.from_slots(tracker.slots)
        arguments = (self.assistant, state, self.move, tracker.sender_id)
        # Closing may wait for a webhook, which must not hold up other conversations.
        slow = self.move == "close"
        for reply in await asyncio.to_thread(perform, *arguments) if slow else perform(*arguments):
            dispatcher.utter_message(text=reply)
        return self.changes(tracker, state)


def action_classes(assistant: Assistant) -> list[type[Action]]:
    """One concrete class for Reason and one for each of this assistant's moves."""
    bound = {"assistant": assistant, "__module__": __name__}
    moves = [type(f"Move_{m}", (Move,), {**bound, "move": m}) for m in moves_of(assistant.ontology)]
    return [type("BoundReason", (Reason,), bound), *moves]
