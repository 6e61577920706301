"""Conversations as lists of events, stored so that late turns cost no more than early ones."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Engine

from tactful.ledger.database import now
from tactful.ledger.tables import conversations, turns

Events = list[dict[str, Any]]

_THIS_ONE = conversations.c.sender == sa.bindparam("of")
_READ = sa.select(conversations.c.recent).where(_THIS_ONE)
_REPLACE = conversations.update().where(_THIS_ONE)


class Conversations:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def recent(self, sender: str) -> Events | None:
        with self._engine.connect() as connection:
            events: Events | None = connection.scalar(_READ, {"of": sender})
        return events

    def whole(self, sender: str) -> Events:
        query = sa.select(turns.c.events).where(turns.c.sender == sender).order_by(turns.c.id)
        with self._engine.connect() as connection:
            return [event for turn in connection.scalars(query) for event in turn]

    def senders(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(sa.select(conversations.c.sender)))

    def append(self, sender: str, new: Events, recent: Events) -> None:
        values = {"recent": recent, "updated_at": now()}
        with self._engine.begin() as connection:
            connection.execute(turns.insert(), {"sender": sender, "events": new})
            if not connection.execute(_REPLACE, {"of": sender, **values}).rowcount:
                connection.execute(conversations.insert(), {"sender": sender, **values})
