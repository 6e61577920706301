"""A tracker store whose cost per turn does not grow with the conversation."""

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rasa.core.brokers.broker import EventBroker
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    ConversationPaused,
    Event,
    SessionStarted,
    SlotSet,
    UserUttered,
    deserialise_events,
)
from rasa.shared.core.trackers import DialogueStateTracker

from tactful.dialogue.names import LISTEN, STORE_FAILED
from tactful.ledger.conversations import Conversations
from tactful.ledger.database import open_database

from .mistakes import as_rasa_error

logger = logging.getLogger(__name__)

# On a tracker: how many of its events are already in the database.
_STORED = "tactful_stored"


class LedgerTrackerStore(TrackerStore):
    """Stores every event, but hands Rasa only the slots and the last `turns` turns."""

    def __init__(
        self,
        domain: Domain | None = None,
        event_broker: EventBroker | None = None,
        project: str | Path = ".",
        turns: int = 2,
        **kwargs: Any,
    ) -> None:
        super().__init__(domain, event_broker)
        self._turns = max(1, turns)
        with as_rasa_error():
            self._conversations = Conversations(open_database(Path(project)))

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        try:
            stored = self._conversations.recent(sender_id)
        except Exception:
            # Raising would make Rasa start afresh and then save over the conversation.
            logger.exception("Could not read a conversation from the database.")
            return self._tracker(sender_id, [SlotSet(STORE_FAILED, True), _listen()])
        return self._tracker(sender_id, deserialise_events(stored or []))

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        events = deserialise_events(self._conversations.whole(conversation_id))
        return self._tracker(conversation_id, events) if events else None

    async def exists(self, conversation_id: str) -> bool:
        return self._conversations.recent(conversation_id) is not None

    async def keys(self) -> Iterable[str]:
        return self._conversations.senders()

    async def save(self, tracker: DialogueStateTracker) -> None:
        events = list(tracker.events)
        new = events[getattr(tracker, _STORED, 0) :]
        if not new or (STORE_FAILED in tracker.slots and tracker.get_slot(STORE_FAILED)):
            return
        recent = self._shortened(events)
        self._conversations.append(
            tracker.sender_id, [e.as_dict() for e in new], [_without_ids(e) for e in recent]
        )
        setattr(tracker, _STORED, len(events))
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, tracker.sender_id)

    def _tracker(self, sender_id: str, events: list[Event]) -> DialogueStateTracker:
        # A slot that the author has since removed would only make Rasa log an error.
        slots = {slot.name for slot in self.domain.slots}
        events = [e for e in events if not isinstance(e, SlotSet) or e.key in slots]
        tracker = DialogueStateTracker.from_events(sender_id, events, self.domain.slots)
        setattr(tracker, _STORED, len(events))
        return tracker

    def _shortened(self, events: list[Event]) -> list[Event]:
        """The last turns, after events that recreate the state in which those began."""
        starts = [index for index, event in enumerate(events) if isinstance(event, UserUttered)]
        if len(starts) <= self._turns:
            return events
        cut = starts[-self._turns]
        before = DialogueStateTracker.from_events("", events[:cut], self.domain.slots)
        slots = [
            SlotSet(slot.name, slot.value)
            for slot in before.slots.values()
            if slot.value != slot.initial_value
        ]
        loop = [ActiveLoop(before.active_loop_name)] if before.active_loop_name else []
        paused = [ConversationPaused()] if before.is_paused() else []
        return [SessionStarted(), *slots, *loop, *paused, _listen(), *events[cut:]]


def _listen() -> Event:
    return ActionExecuted(LISTEN)


def _without_ids(event: Event) -> dict[str, Any]:
    """The model's and the assistant's ids are on every event, and the full log keeps them."""
    stored: dict[str, Any] = event.as_dict()
    if isinstance(event, SlotSet):
        stored.pop("metadata", None)
    return stored
