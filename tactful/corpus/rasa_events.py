"""Rasa trackers, and the events that its brokers and `rasa export` publish."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tactful.corpus.messages import Message, Notes
from tactful.tables import column_name

_OWN_ACTIONS = ("utter_", "action_listen", "action_session_start", "action_restart")


def is_event(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and isinstance(record.get("event"), str)
        and not {"speaker", "role", "author"} & record.keys()
    )


def is_tracker(record: dict[str, Any]) -> bool:
    events = record.get("events")
    return isinstance(events, list) and bool(events) and is_event(events[0])


def event_messages(
    events: Iterable[tuple[int | None, dict[str, Any]]], path: Path, notes: Notes
) -> Iterator[Message]:
    """Each session of a sender is a dialog, and each custom action a system row."""
    finished: Counter[str] = Counter()
    speaking: set[str] = set()
    for line, event in events:
        sender, kind = (
            str(event.get("sender_id") or path.stem),
            column_name(str(event.get("event"))),
        )
        dialog = f"{sender}-{finished[sender] + 1}" if finished[sender] else sender
        time, name = str(event.get("timestamp") or ""), str(event.get("name") or "")
        if kind in ("user", "bot", "agent"):
            speaking.add(sender)
            yield Message(dialog, kind, str(event.get("text") or ""), path, line, time=time)
        elif kind == "action" and name and not name.startswith(_OWN_ACTIONS):
            yield Message(
                dialog, "action", name, path, line, internal=True, is_action=True, time=time
            )
        else:
            if kind in ("session_started", "restart") and sender in speaking:
                speaking.remove(sender)
                finished[sender] += 1
            notes.add("Rasa events that are not messages or custom actions left out", path, line)
