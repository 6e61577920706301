import math
import random
import subprocess
import sys

import pytest

from tactful.errors import TactfulError
from tactful.evaluation.flow import bigram
from tactful.flow.flow import fit_flow
from tactful.flow.fst import Fst, Transition
from tactful.flow.learning import fit_fst
from tactful.flow.symbols import END

# State: {symbol: (probability, next state)}. "ok" and "hmm" lead to different states in
# different places, so no machine that remembers only the last symbol can express this one.
KNOWN = {
    0: {"hello": (0.7, 1), "price": (0.3, 2)},
    1: {"hmm": (0.3, 1), "price": (0.5, 2), "ok": (0.2, 0)},
    2: {"hmm": (0.3, 2), "counter": (0.4, 3), "ok": (0.3, 4)},
    3: {"hmm": (0.2, 3), "price": (0.2, 2), "ok": (0.6, 4)},
    4: {"hmm": (0.2, 4), END: (0.8, 0)},
}


def sampled(count, seed):
    rng = random.Random(seed)
    dialogs = []
    for _ in range(count):
        state, dialog = 0, []
        while END not in dialog:
            options = KNOWN[state]
            dialog += rng.choices(list(options), [chance for chance, _ in options.values()])
            state = options[dialog[-1]][1]
        dialogs.append(dialog)
    return dialogs


def interview(*slots):
    return [symbol for slot in slots for symbol in (f"agent:ask:{slot}", "user:inform")]


@pytest.mark.parametrize("seed", range(5))
def test_recovers_a_known_machine_and_its_size(seed):
    fst = fit_fst(sampled(2000, seed), seed=seed)

    assert len(fst.states) == len(KNOWN)
    learned = {0: fst.start}
    for state, options in KNOWN.items():
        assert set(fst.counts(learned[state])) == set(options)
        for symbol, (chance, target) in options.items():
            assert fst.probability(learned[state], symbol) == pytest.approx(chance, abs=0.04)
            if symbol != END:
                reached = fst.step(learned[state], symbol)
                assert learned.setdefault(target, reached) == reached
    assert len(set(learned.values())) == len(KNOWN)


def test_the_published_rule_ties_a_bigram_and_the_default_beats_both():
    train, fresh = sampled(1000, 0), sampled(1000, 1)
    published = fit_fst(train, method="zhou").perplexity(fresh)

    assert published == pytest.approx(bigram(train).perplexity(fresh), rel=0.005)
    assert fit_fst(train).perplexity(fresh) < 0.9 * published


def test_the_published_rule_splits_off_the_most_telling_symbol():
    dialogs = [[*filler, "question", "answer"] for filler in ("ab", "ba", "aa", "bb")] * 5
    dialogs += [["a", "question", "answer", "b"], ["question", "answer", "a"]] * 10
    fst = fit_fst(dialogs, method="zhou", states=2)

    assert fst.path(["a", "question", "answer", "b", "question"]) == [0, 0, 1, 0, 0, 1]


def test_symbols_in_random_order_get_few_states():
    rng = random.Random(0)
    dialogs = [rng.choices("abcd", k=int(math.log(rng.random(), 0.85))) for _ in range(1000)]

    assert len(fit_fst(dialogs).states) <= 2


@pytest.mark.parametrize("states", [1, 2, 4])
def test_a_given_size_is_kept(states):
    assert len(fit_fst(sampled(300, 0), states=states).states) == states


@pytest.mark.parametrize("copies", [1, 2, 5, 9, 10, 30])
def test_a_few_dialogs_teach_their_order(copies):
    dialog = ["user:request", *interview("size", "colour", "address", "day"), "agent:close", END]
    fst = fit_flow([dialog] * copies).fst

    assert [next(iter(fst.distribution(state))) for state in fst.path(dialog[:-1])] == dialog


def test_the_order_of_the_dialogs_does_not_matter():
    dialogs = sampled(300, 0)

    assert fit_flow(dialogs) == fit_flow(reversed(dialogs))


@pytest.mark.parametrize("seed", range(25))
def test_any_corpus_gives_a_machine_that_counts_it_and_never_dead_ends(seed):
    rng = random.Random(seed)
    alphabet = "abcdefg"[: rng.randint(1, 7)]
    dialogs = [rng.choices(alphabet, k=rng.randint(0, 9)) for _ in range(rng.randint(1, 40))]
    fst = fit_fst(dialogs, states=rng.choice([None, 3, 50]), method=rng.choice(["zhou", "reroute"]))

    walked = [{} for _ in fst.states]
    for dialog in dialogs:
        for state, symbol in zip(fst.path(dialog), [*dialog, END], strict=True):
            walked[state][symbol] = walked[state].get(symbol, 0) + 1
    assert walked == [fst.counts(state) for state in fst.states]
    for state in fst.states:
        unknown = fst.probability(state, "never seen")
        assert 0 < unknown <= min(fst.distribution(state).values())
        assert unknown + sum(fst.distribution(state).values()) == pytest.approx(1)
        assert fst.step(state, "never seen") == state
        assert all(fst.step(state, symbol) in fst.states for symbol in alphabet)


def test_a_state_ranks_what_it_never_saw_by_what_its_siblings_saw():
    fst = Fst(
        [
            {"common": Transition(0, 500), "x": Transition(1, 20), "y": Transition(3, 20)},
            {"reply": Transition(2, 20)},
            {"rare": Transition(0, 2), END: Transition(0, 18)},
            {"reply": Transition(4, 20)},
            {END: Transition(0, 20)},
        ]
    )

    assert fst.probability(4, "rare") > fst.probability(4, "x")
    assert fst.probability(4, "common") > fst.probability(4, "x")


def test_a_transition_never_taken_goes_where_a_similar_state_goes():
    fst = Fst(
        [
            {"a": Transition(0, 900), "b": Transition(1, 900), "c": Transition(0, 900)},
            {"a": Transition(2, 5), "b": Transition(2, 5), "c": Transition(1, 5)},
            {"a": Transition(2, 5), "b": Transition(2, 5)},
        ]
    )

    assert fst.step(2, "c") == 1


@pytest.mark.parametrize(
    ("dialogs", "states", "message"),
    [([], None, "at least one dialog"), ([["a"]], 0, "not 0"), ([["a"]], 10_000, "1 to 500")],
)
def test_impossible_requests_are_refused(dialogs, states, message):
    with pytest.raises(TactfulError, match=message):
        fit_flow(dialogs, states=states)


def test_walking_a_flow_needs_neither_scipy_nor_scikit_learn():
    check = "import sys, tactful.flow.flow; sys.exit(bool({'scipy', 'sklearn'} & set(sys.modules)))"

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("copies", [1, 5, 20, 200])
def test_order_is_remembered_across_remarks_that_all_questions_share(copies):
    remarks = ["user:inform", "agent:step:thank", "user:affirm"]
    dialog = [symbol for slot in "fbdaec" for symbol in (f"agent:ask:{slot}", *remarks)] + [END]
    fst = fit_flow([dialog] * copies).fst

    assert [next(iter(fst.distribution(state))) for state in fst.path(dialog[:-1])] == dialog
