import random

import pytest

from tactful.evaluation.ordering import score_ordering
from tactful.flow.flow import fit_flow
from tactful.flow.ordering import Ordering, Precedence, fit_ordering


def bookings(count):
    """Two details in either order, perhaps an extra, then the booking."""
    rng = random.Random(0)
    return [
        ["hello", *rng.sample(["city", "dates"], 2), *["extra"] * rng.randint(0, 1), "book"]
        for _ in range(count)
    ]


def test_finds_what_precedes_what_is_free_and_what_comes_last():
    ordering = fit_ordering(bookings(200))

    assert Precedence("dates", "book", 200, 1.0) in ordering.rules
    assert ordering.free() == [("city", "dates")]
    assert ordering.last == ("book",)
    assert ordering.ready(["book", "dates", "extra", "city", "new"]) == ["dates", "city", "new"]
    assert ordering.ready(["book"]) == ["book"]


def test_support_and_confidence_count_only_dialogs_with_both():
    dialogs = [["a", "b"]] * 40 + [["b", "a"]] * 10 + [["b"]] * 100

    assert fit_ordering(dialogs).rules == (Precedence("a", "b", 50, 0.8),)


@pytest.mark.parametrize(
    ("forward", "backward", "ordered"),
    [(4, 0, False), (5, 0, True), (6, 2, False), (75, 25, True), (650, 350, False)],
)
def test_a_rule_needs_a_clear_majority_that_is_not_chance(forward, backward, ordered):
    dialogs = [["a", "b"]] * forward + [["b", "a"]] * backward

    assert fit_ordering(dialogs).must_precede("a", "b") == ordered


@pytest.mark.parametrize("others", range(0, 200, 7))
def test_five_agreeing_dialogs_suffice_among_any_number_of_others(others):
    assert fit_ordering([["a", "b"]] * 5 + [["c"]] * others).must_precede("a", "b")


def test_a_recurring_move_needs_more_confidence():
    def ordered(forward, backward):
        dialogs = [["a", "sorry", "sorry"]] * forward + [["sorry", "a"]] * backward
        return fit_ordering(dialogs).must_precede("a", "sorry")

    assert not ordered(80, 20)
    assert ordered(95, 5)


@pytest.mark.parametrize(("times", "ordered"), [(1, False), (10, True)])
def test_the_same_share_makes_a_rule_only_with_enough_dialogs_behind_it(times, ordered):
    dialogs = ([["a", "sorry", "sorry"]] * 11 + [["sorry", "a"]]) * times

    assert fit_ordering(dialogs).must_precede("a", "sorry") == ordered


def test_asking_again_breaks_no_rule():
    assert fit_ordering([["a", "b", "a"]] * 10).rules == (Precedence("a", "b", 10, 1.0),)


def test_a_circle_loses_its_weakest_rule():
    ordering = fit_ordering([["a", "b"]] * 30 + [["b", "c"]] * 10 + [["c", "a"]] * 20)

    assert [rule[:2] for rule in ordering.rules] == [("a", "b"), ("c", "a")]


def test_rules_that_form_a_circle_cannot_be_built():
    with pytest.raises(ValueError, match="circle"):
        Ordering(rules=(Precedence("a", "b", 5, 1), Precedence("b", "a", 5, 1)))


@pytest.mark.parametrize("seed", range(20))
def test_something_is_always_ready(seed):
    rng = random.Random(seed)
    habits = [rng.sample("abcdefgh", rng.randint(2, 3)) for _ in range(14)]
    ordering = fit_ordering(habits * 6)

    assert ordering.rules
    for _ in range(50):
        assert ordering.ready(rng.sample("abcdefgh", rng.randint(1, 8)))


def test_a_flow_orders_only_the_agents_moves():
    flow = fit_flow([["user:request", "agent:ask:size", "user:inform", "agent:close", "end"]] * 6)

    assert flow.ordering.rules == (Precedence("agent:ask:size", "agent:close", 6, 1.0),)
    assert flow.ordering.last == ("agent:close",)


def test_scoring_counts_an_unordered_pair_as_a_miss():
    score = score_ordering(bookings(100), {"hello": "city", "city": "dates", "dates": "book"})

    assert (score.recovered, score.pairs, score.broken) == (5, 6, 0)
