import random

import pytest

from tactful.report.chapter import Chapter
from tactful.report.findings import Share
from tactful.report.outcomes import Outcomes


def chapter_of(task):
    return Chapter(1, task, Outcomes.read([task]))


def test_a_bad_ending_is_placed_before_the_farewell(shop):
    assert chapter_of(shop.tasks[1]).endings == {"agent:refuse": Share(12, 12)}


def test_a_customer_whom_nobody_answered_ends_at_the_start(make_task):
    task = make_task([("REQUEST", "missed", 2), ("REQUEST a", "solved", 3), ("a", None, 9)])
    assert chapter_of(task).endings == {"start": Share(2, 5)}


def test_routes_are_counted_with_their_outcomes(shop):
    routes = chapter_of(shop.tasks[1]).routes
    assert routes[0].states == ("agent:ask_order", "agent:ask_email", "agent:use_refund")
    assert [route.good for route in routes] == [Share(24, 24), Share(16, 16), Share(0, 12)]


def test_a_state_that_goes_with_failure_is_told_once(shop):
    found = [c for c in chapter_of(shop.tasks[1]).contrasts if "agent:refuse" in c.states]
    assert [(c.states, c.with_it, c.without_it, c.is_clear) for c in found] == [
        (("agent:refuse",), Share(0, 12), Share(41, 41), True)
    ]


def test_an_order_of_states_can_matter(make_task):
    task = make_task([("a b", "yes", 18), ("a b", "no", 2), ("b a", "yes", 4), ("b a", "no", 16)])
    clear = {c.states: c.gap for c in chapter_of(task).contrasts if c.is_clear}
    assert clear == pytest.approx({("agent:a", "agent:b"): 0.7, ("agent:b", "agent:a"): -0.7})


def test_random_outcomes_are_seldom_called_clear(make_task):
    hints = alarms = 0
    for seed in range(40):
        chance = random.Random(seed)
        scripts = [
            (" ".join(chance.sample("abcdefghij", 5)), chance.choice("01"), 1) for _ in range(100)
        ]
        found = chapter_of(make_task(scripts)).contrasts
        hints += bool(found)
        alarms += any(contrast.is_clear for contrast in found)
    assert alarms <= 4 < hints


def test_a_small_sample_has_a_wide_range():
    assert Share(3, 3).interval == pytest.approx((0.44, 1), abs=0.005)
    assert Share(80, 100).interval == pytest.approx((0.71, 0.87), abs=0.005)


def test_rules_leave_out_what_follows_from_others(make_task):
    task = make_task([("a b c d bye", None, 12), ("a c b d bye", None, 10), ("a rare", None, 1)])
    rules = chapter_of(task).rules
    pairs = [(rule.before[6:], rule.after[6:]) for rule in rules.precede]
    assert pairs == [("a", "b"), ("a", "c"), ("b", "d"), ("c", "d"), ("d", "bye")]
    assert rules.implied == 4
    assert rules.free == [("agent:b", "agent:c", 12, 10)]
    assert rules.last == ("agent:bye",)


def test_dropped_states_and_thin_topics_are_not_explained(shop):
    assert [chapter_of(task).explained for task in shop.tasks] == [Share(0, 2), Share(211, 212)]
