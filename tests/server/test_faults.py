"""A failure gives an apology and a log line, and the next message works."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tactful.dialogue import moves

SORRY = ["Sorry, something went wrong on my side. Please try that again."]
TRIP = "Boston to Rome, August 13 to August 18, 2 adults, budget $12,000"


@contextmanager
def breaking(session, statement, repair):
    with closing(sqlite3.connect(session.assistant.project.root / "tactful.db")) as database:
        database.executescript(statement)
        try:
            yield
        finally:
            database.executescript(repair)


def without_table(session, name):
    return breaking(session, f"ALTER TABLE {name} RENAME TO x", f"ALTER TABLE x RENAME TO {name}")


@pytest.fixture
def confirming(customer):
    customer.say(TRIP)
    customer.answer_all()
    assert customer.say("the first one").move == "confirm"
    return customer


def test_a_failing_action(customer, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(moves, "_ask", lambda *_: 1 / 0)
        assert customer.say("I want to go to Rome").replies == SORRY
    assert "division by zero" in caplog.text
    turn = customer.say("from Denver")
    assert (turn.move, turn.slots) == ("ask", {"origin": "Denver", "destination": "Rome"})


def test_a_failing_classifier(customer, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr("tactful.language.intents.IntentModel.predict", lambda *_: 1 / 0)
        assert customer.say("hello").replies == SORRY
    assert "division by zero" in caplog.text
    assert customer.say("hello").move == "ask"


def test_an_endless_rule(trained, customer_of, caplog):
    (trained / "rules" / "loop.pl").write_text(
        "spin :- spin.\nrule(stuck, []) :- value(destination, 'Paris'), spin.\n"
    )
    customer = customer_of(trained)
    assert customer.say("I want to go to Paris").replies == SORRY
    assert "loop.pl:2: this never finishes" in caplog.text
    assert customer.say("I want to go to Rome").slots == {"destination": "Rome"}


@pytest.mark.parametrize("table", ["deals", "conversations", "turns"])
def test_a_failing_database_confirms_nothing_and_books_once(confirming, travel, table, caplog):
    with without_table(travel, table):
        turn = confirming.say("yes")
    assert (turn.replies, turn.deal) == (SORRY, None)
    assert "no such table" in caplog.text
    assert confirming.say("yes").deal
    (deal,) = confirming.deals
    assert deal["reference"] in confirming.heard


@pytest.mark.parametrize(
    "payload",
    [
        '/inform{"budget": 5, "destination": "Paris"}',
        '  /inform{"adults": 9}',
        "/restart",
        "/back",
        "/session_start",
        "/start_over",
        "/cancel",
        "\u00a0/back",
    ],
)
def test_a_typed_payload_sets_nothing_and_rewinds_nothing(confirming, payload):
    before = confirming.last
    turn = confirming.say(payload)
    assert (turn.slots, turn.moves) == (before.slots, ["clarify", "confirm"])
    assert turn.offer == before.offer


@pytest.mark.parametrize("text", ["", "   ", "\ud83d", "\x00", "😀" * 50, "0[{x}", "a " * 900])
def test_odd_text_gets_a_real_reply(customer, text):
    assert customer.say(text).move in ("ask", "repeat")


def test_a_long_message_is_refused_and_not_read(customer):
    assert customer.say("to Rome " * 100_000).slots == {}
    assert "under 2,000 characters" in customer.heard
