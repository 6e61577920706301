"""The shipped flow, walked the way the policy walks it."""

from itertools import combinations
from pathlib import Path

import pytest

from tactful.flow.flow import load_flows
from tactful.flow.symbols import ask, user

DETAILS = ("amenities", "rating", "budget", "adults", "end_date", "start_date", "origin",
           "destination")  # fmt: skip


@pytest.fixture(scope="module")
def flow():
    return load_flows(Path(__file__).parents[2] / "data" / "learned" / "flow.json")["book_trip"]


def questions(flow, state, known=()):
    pending = {ask(slot): slot for slot in DETAILS if slot not in known}
    asked = []
    while pending:
        ready = flow.ordering.ready(pending)
        question = max(ready, key=lambda symbol: flow.fst.probability(state, symbol))
        asked.append(pending.pop(question))
        state = flow.fst.step(flow.fst.step(state, question), user("inform"))
    return asked


def opened(flow):
    return flow.fst.step(flow.fst.start, user("request"))


def test_where_and_when_come_before_money_and_comfort(flow):
    asked = questions(flow, opened(flow))

    assert asked[0] == "destination"
    assert set(asked[1:4]) == {"origin", "start_date", "end_date"}
    assert asked[4:] == ["adults", "budget", "rating", "amenities"]


def test_any_opening_keeps_the_basics_ahead_of_the_extras(flow):
    for size in range(len(DETAILS)):
        for known in combinations(DETAILS, size):
            asked = questions(flow, opened(flow), known)
            for earlier, later in combinations(asked, 2):
                assert later != "destination"
                assert (earlier, later) not in {("rating", "budget"), ("amenities", "budget")}
                if later in ("origin", "start_date"):
                    assert earlier in ("destination", "origin", "start_date", "end_date")


def test_the_return_is_never_asked_before_the_departure_from_any_state(flow):
    for state in flow.fst.states:
        asked = questions(flow, state)
        assert asked.index("start_date") < asked.index("end_date")
