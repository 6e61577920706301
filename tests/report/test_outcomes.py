import pytest

from tactful.report.outcomes import Outcomes


@pytest.fixture
def judged(make_task):
    def judge(*values):
        task = make_task([("REQUEST bye", value, 1) for value in values])
        outcomes = Outcomes.read([task])
        return [outcomes.of(conversation, task) for conversation in task.conversations]

    return judge


@pytest.mark.parametrize(
    ("verdict", "values"),
    [
        (True, "Resolved|SOLVED|yes|Y|success|Successful|TRUE|1|deal|Closed - Won|very satisfied"),
        (True, "4/5|9 out of 10|85%|👍|resolved, no refund|self_resolved"),
        (False, "Unresolved|not resolved|not_solved|No|false|0|failure|no deal|wasn't helpful"),
        (False, "Escalated to tier 2|abandoned|dissatisfied|2/5|4/10|40%|no response|👎"),
        (None, "open|pending|closed|n/a|not escalated|partially resolved|resolved, then reopened"),
        (None, "| |neither satisfied nor unhappy|7/5|refund"),
    ],
)
def test_reads_outcomes_as_people_write_them(judged, verdict, values):
    found = {value: judged("good", value)[1] for value in values.split("|")}
    assert found == dict.fromkeys(found, verdict)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["1", "3", "4", "5.0"], [False, False, True, True]),
        (["1", "5", "6", "7", "10"], [False, False, False, True, True]),
        (["10", "69", "70"], [False, False, True]),
        (["-1", "0", "1"], [False, None, True]),
        (["1 - Poor", "4 stars", "4,5", "CSAT: 2"], [False, True, True, False]),
        (["good", "250", "1200"], [True, None, None]),
        (["4"] * 30 + ["99"], [True] * 30 + [None]),
    ],
)
def test_a_number_is_judged_on_the_scale_of_its_column(judged, values, expected):
    assert judged(*values) == expected


@pytest.mark.parametrize("outcome", [None, "closed"])
@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("REQUEST use_refund THANK bye", True),
        ("COMPLAIN ask_order INFORM ask_email INFORM use_refund THANK ask_more", True),
        ("REQUEST refuse COMPLAIN bye GOODBYE", False),
        ("REQUEST refuse ASK_HUMAN", False),
        ("REQUEST ask_order", False),
        ("REQUEST", False),
        ("REQUEST use_refund", None),
        ("", None),
    ],
)
def test_without_readable_outcomes_the_ending_is_an_estimate(make_task, outcome, words, verdict):
    task = make_task([(words, outcome, 1)])
    outcomes = Outcomes.read([task])
    assert outcomes.estimated
    assert outcomes.of(task.conversations[0], task) is verdict


def test_estimates_are_never_mixed_with_real_outcomes(make_task):
    task = make_task([("REQUEST bye", "resolved", 1), ("REQUEST use_refund THANK", None, 1)])
    assert Outcomes.read([task]).of(task.conversations[1], task) is None
