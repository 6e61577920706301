import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tactful.errors import TactfulError
from tactful.ledger.database import URL_VARIABLE, VERSION_TABLE, open_database
from tactful.ledger.deals import Deal, Deals
from tactful.ledger.tables import REVISION, metadata


def booking(key, **changes):
    return Deal(key, "booking", "ana", "trip", {"slots": {"to": "Zürich'; --"}}, {}, **changes)


def test_the_migrations_give_the_tables_that_the_code_uses(tmp_path):
    with open_database(tmp_path).connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_a_deal_outlives_its_connection_and_only_its_owner_can_read_the_file(tmp_path):
    stored = Deals(open_database(tmp_path)).record(booking("k", item="T1", price=123456))
    assert Deals(open_database(tmp_path)).by_key("k") == stored
    assert stat.S_IMODE((tmp_path / "tactful.db").stat().st_mode) == 0o600


def test_one_agreement_sent_many_times_at_once_is_one_deal(tmp_path):
    deals = Deals(open_database(tmp_path))
    with ThreadPoolExecutor(4) as pool:
        references = set(pool.map(lambda _: deals.record(booking("same")).reference, range(20)))
    assert [deal["reference"] for deal in deals] == list(references)


def test_updating_a_deal_that_is_not_there_is_an_error(tmp_path):
    with pytest.raises(LookupError):
        Deals(open_database(tmp_path)).update("NOPE", status="cancelled")


def test_a_later_releases_database_is_refused_and_left_alone(tmp_path):
    Deals(open_database(tmp_path)).record(booking("k"))
    with closing(sqlite3.connect(tmp_path / "tactful.db", isolation_level=None)) as database:
        database.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
        with pytest.raises(TactfulError, match="Upgrade Tactful"):
            open_database(tmp_path)
        assert database.execute("SELECT count(*) FROM deals").fetchone() == (1,)


@pytest.mark.parametrize(
    "url", ["hunter2", "sqlite://", "sqlite:///{folder}/none/x.db", "sqlite:///{folder}/text.db"]
)
def test_a_bad_address_is_a_clear_error_that_does_not_repeat_it(tmp_path, monkeypatch, url):
    (tmp_path / "text.db").write_text("not a database, but somebody's notes")
    monkeypatch.setenv(URL_VARIABLE, url.format(folder=tmp_path))
    with pytest.raises(TactfulError, match=URL_VARIABLE) as error:
        open_database(tmp_path)
    assert "hunter2" not in str(error.value)
    assert (tmp_path / "text.db").read_text() == "not a database, but somebody's notes"
