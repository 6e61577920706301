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

    def record(self, deal: Deal) -> Deal:
        """Commit the deal, and return it as stored."""
        try:
            with self._engine.begin() as connection:
                connection.execute(deals.insert(), {**asdict(deal), "created_at": now()})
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
        return self._latest(deals.c.key == key)

    def open_for(self, sender: str, reference: str | None = None) -> Deal | None:
        """This customer's latest open deal, or the one with that reference."""
        named = [deals.c.reference == reference] if reference else []
        return self._latest(deals.c.sender == sender, deals.c.status == "open", *named)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        with self._engine.connect() as connection:
            for row in connection.execute(deals.select().order_by(deals.c.id)):
                yield dict(row._mapping)

    def _latest(self, *conditions: Any) -> Deal | None:
        columns = [deals.c[column.name] for column in fields(Deal)]
        query = sa.select(*columns).where(*conditions).order_by(deals.c.id.desc()).limit(1)
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return Deal(**row._mapping) if row else None
