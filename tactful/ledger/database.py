"""Open the project's database, brought up to the current schema."""

import os
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.pool import QueuePool

from tactful.errors import TactfulError
from tactful.ledger.tables import REVISION

URL_VARIABLE = "TACTFUL_DATABASE_URL"
# Named for Tactful, so that the database can also hold another Alembic project.
VERSION_TABLE = "tactful_version"
_BUSY_SECONDS = 3


def open_database(root: Path) -> Engine:
    address = os.environ.get(URL_VARIABLE)
    try:
        url = (
            sa.engine.make_url(address)
            if address
            else sa.engine.URL.create("sqlite", database=str(root.resolve() / "tactful.db"))
        )
        # Parameters are customers' details, and errors are logged.
        engine = (
            _sqlite(url)
            if url.get_backend_name() == "sqlite"
            else sa.create_engine(url, pool_pre_ping=True, hide_parameters=True)
        )
        with engine.connect() as connection:
            if _revision(connection) != REVISION:
                _migrate(connection)
    except (sa.exc.SQLAlchemyError, ImportError, OSError, ValueError) as error:
        # A malformed URL is quoted by its error, password and all.
        malformed = isinstance(error, sa.exc.ArgumentError | ValueError)
        cause = "not a SQLAlchemy URL" if malformed else getattr(error, "orig", error)
        place = URL_VARIABLE if address else root / "tactful.db"
        raise TactfulError(f"cannot open the database: {cause}", path=place) from None
    return engine


def now() -> datetime:
    """UTC, as the tables store it."""
    return datetime.now(timezone.utc).replace(tzinfo=None)


def _sqlite(url: sa.engine.URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise TactfulError("name a file: a database in memory would lose deals.", path=URL_VARIABLE)
    if not Path(url.database).exists():
        Path(url.database).touch(mode=0o600)
    engine = sa.create_engine(
        url,
        poolclass=QueuePool,
        hide_parameters=True,
        connect_args={"timeout": _BUSY_SECONDS, "check_same_thread": False},
    )

    def make_durable(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    sa.event.listen(engine, "connect", make_durable)
    return engine


def _revision(connection: Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    query = sa.select(sa.column("version_num")).select_from(sa.table(VERSION_TABLE))
    revision: str | None = connection.scalar(query)
    return revision


def _migrate(connection: Connection) -> None:
    # Alembic takes a while to import, and most starts find nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", "tactful.ledger:migrations")
    with connection.begin():
        if connection.dialect.name == "sqlite":
            # Makes the schema change atomic, and a second process wait for it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        if (_revision(connection) or "") > REVISION:
            raise TactfulError("the database was written by a later Tactful. Upgrade Tactful.")
        command.upgrade(config, "head")
