import re

import pytest

from tactful.corpus.dialogs import Dialog, Utterance
from tactful.errors import TactfulError
from tactful.states import discover_states, discovery


def dialog(*lines):
    return Dialog("", tuple(Utterance(*line) for line in lines)).turns()


def states_of_steps(dialogs, found):
    """For each true step, the states that its last segments were given."""
    steps = {}
    for turns, tagged in zip(dialogs, found.turns, strict=True):
        for turn, states in zip(turns, tagged, strict=True):
            assert (states is None) == (turn.speaker != "agent")
            if states:
                steps.setdefault(turn.parts[0].label, set()).add(states.segments[-1].state)
    return steps


def assert_one_state_a_step(steps):
    assert all(len(states) == 1 for states in steps.values()), steps
    assert len(set.union(*steps.values())) == len(steps), steps


@pytest.mark.parametrize("size", [5, 60])
@pytest.mark.parametrize("seed", [0, 1])
def test_the_steps_of_a_known_flow_come_back(shop, encoder, size, seed):
    dialogs = shop(size, seed=seed)
    found = discover_states(dialogs, seed=seed, encoder=encoder)
    assert_one_state_a_step(states_of_steps(dialogs, found))


def test_states_are_named_counted_and_illustrated(shop, encoder):
    found = discover_states(shop(60), encoder=encoder)
    states = {state.name: state for state in found.states}
    assert {"greet", "ask_how_to_help", "ask_name", "ask_email_address", "say_goodbye"} < {*states}
    assert states["ask_email_address"].size == 60
    assert states["ask_email_address"].is_question
    assert not states["say_goodbye"].is_question
    assert set(states["say_goodbye"].examples) == {"Goodbye!", "Have a nice day."}


@pytest.mark.parametrize("method", ["context", "ngrams"])
@pytest.mark.parametrize("count", [1, 4])
def test_a_given_count_is_kept(shop, encoder, method, count):
    found = discover_states(shop(30), count=count, method=method, encoder=encoder)
    assert len(found.states) == count


def test_the_papers_method_finds_its_elbow_and_takes_messages_whole():
    remarks = ["Red apples. Buy!", "Blue whales. Look!", "Green trains. Ride!", "Old maps. Read!"]
    endings = ["", " now", " today", " soon"]
    dialogs = [dialog(("agent", r * 2 + ending)) for r in remarks for ending in endings]
    found = discover_states(dialogs, method="ngrams")
    assert [state.size for state in found.states] == [4, 4, 4, 4]


def test_a_turn_has_a_state_for_each_thing_it_does(shop, encoder):
    turns = dialog(("agent", "Hi."), ("agent", "May I have your name and email address?"))
    [tagged] = discover_states([turns, *shop(30)], encoder=encoder).turns[0]
    assert tagged.states == ("greet", "ask_name", "ask_email_address")
    assert [segment.part for segment in tagged.segments] == [0, 1, 1]
    assert tagged.main in ("ask_name", "ask_email_address")


def test_dialogs_outside_the_fitted_sample_are_tagged_too(shop, encoder, monkeypatch):
    monkeypatch.setattr(discovery, "_FITTED_SEGMENTS", 200)
    dialogs = shop(100)
    assert_one_state_a_step(states_of_steps(dialogs, discover_states(dialogs, encoder=encoder)))


def test_progress_rises_to_its_total(shop, encoder):
    calls = []
    discover_states(shop(5), encoder=encoder, progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[-1][0] == calls[-1][1] > 0


@pytest.mark.parametrize("method", ["context", "ngrams"])
@pytest.mark.parametrize("count", [None, 8])
@pytest.mark.parametrize(
    "texts", [["Hello."], ["Yes?"] * 3, ["", "👍", "..."], ["Как вас зовут?", "你好", "Où ça ?"]]
)
def test_odd_corpora_still_get_well_named_states(encoder, method, count, texts):
    dialogs = [dialog(("agent", text)) for text in texts] + [[], dialog(("system", "Closed"))]
    found = discover_states(dialogs, count=count, method=method, encoder=encoder)
    names = [state.name for state in found.states]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z]+(_[a-z0-9]+)*", name) for name in names)
    assert sum(state.size for state in found.states) == len(texts)
    assert found.turns[-2:] == [[], [None]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "the agent says nothing"),
        ({"count": 0}, "from 1 to 500, not 0"),
        ({"count": 10**6}, "from 1 to 500"),
        ({"seed": -1}, "the seed must be from 0"),
        ({"method": "ngram"}, 'Did you mean "ngrams"'),
    ],
)
def test_mistakes_are_explained(options, message):
    with pytest.raises(TactfulError, match=message):
        discover_states([dialog(("user", "Anyone there?"))], **options)
