"""Bookings, requests and hand-offs, each stored once however often it is sent."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.engine import Engine

from tactful.ledger.database import now
from tactful.ledger.tables import deals

# No 0, 1, I, L or O to misread, and no vowels to spell words.
_REFERENCE_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXZ"

Kind = Literal["booking", "request", "hand_off"]
Status = Literal["open", "done", "cancelled"]


def _new_reference() -> str:
    return "".join(secrets.choice(_REFERENCE_CHARACTERS) for _ in range(8))


@dataclass(frozen=True)
class Deal:
    # Names one agreement: a second deal with the same key is the first one, sent again.
    key: str
    kind: Kind
    sender: str
    task: str | None
    details: Mapping[str, Any]
    contact: Mapping[str, Any]
    item: str | None = None
    price: int | None = None
    currency: str | None = None
    status: Status = "open"
    reference: str = field(default_factory=_new_reference)


class Deals:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def record(self, deal: Deal, *, replacing: str | None = None) -> Deal:
        """Commit the deal, cancelling the one that it replaces, and return it as stored."""
        try:
            with self._engine.begin() as connection:
                connection.execute(deals.insert(), {**asdict(deal), "created_at": now()})
                if replacing:
                    old = (deals.c.reference == replacing, deals.c.sender == deal.sender)
                    connection.execute(deals.update().where(*old), {"status": "cancelled"})
        except sa.exc.IntegrityError:
            if earlier := self.by_key(deal.key):
                return earlier
            raise
        return deal

    def update(self, reference: str, **changes: Any) -> None:
        with self._engine.begin() as connection:
            found = connection.execute(
                deals.update().where(deals.c.reference == reference), changes
            )
            if found.rowcount != 1:
                raise LookupError(f"deal {reference} is not in the database")

    def by_key(self, key: str) -> Deal | None:
        return next(iter(self._select(deals.c.key == key)), None)

    def open_for(self, sender: str) -> list[Deal]:
        """Oldest first."""
        return self._select(deals.c.sender == sender, deals.c.status == "open")

    def __iter__(self) -> Iterator[dict[str, Any]]:
        with self._engine.connect() as connection:
            for row in connection.execute(deals.select().order_by(deals.c.id)):
                yield dict(row._mapping)

    def _select(self, *conditions: Any) -> list[Deal]:
        columns = [deals.c[column.name] for column in fields(Deal)]
        query = sa.select(*columns).where(*conditions).order_by(deals.c.id)
        with self._engine.connect() as connection:
            return [Deal(**row._mapping) for row in connection.execute(query)]
