import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$2,400", "budget=240000"),
        ("$19.99", "budget=1999"),
        ("under 2k", "budget=200000 [..200000]"),
        ("1500 bucks", "budget=150000"),
        ("about two grand", "budget=200000"),
        ("two and a half thousand dollars", "budget=250000"),
        ("my budget is twelve hundred", "budget=120000"),
        ("3,500 tops", "budget=350000 [..350000]"),
        ("2-3k", "budget=300000 [200000..300000]"),
        ("between $1000 and $1500", "budget=150000 [100000..150000]"),
        ("$800 per person", "budget=80000 per person"),
        ("200 a night", "budget=20000 per night"),
        ("$900 a week", "budget? malformed"),
        ("$0", "budget? too_low"),
        ("€500", "budget? other_currency"),
        ("2000 CAD", "budget? other_currency"),
        ("$3,100 is too much", ""),
    ],
)
def test_sums_come_out_in_minor_units(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no budget", "any budget"),
        ("no restrictions on price", "any budget"),
        ("there's no limit on the dates", "any start"),
        ("money is not an issue", "any budget"),
        ("we're not worried about the cost", "any budget"),
        ("I don't really have a budget", "any budget"),
        ("the price doesn't matter to us", "any budget"),
        ("I'll pay whatever it takes", "any budget"),
    ],
)
def test_ways_to_waive_the_budget(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "no more budget",
        "the budget is not unlimited",
        "I don't have the budget for that",
        "i don't have an unlimited budget",
        "no budget flexibility",
        "I have no budget for upgrades",
        "is there unlimited data",
    ],
)
def test_a_tight_budget_is_not_waived(travel, text):
    assert travel(text) == ""


def test_answers_that_need_the_question(travel):
    assert travel("twelve hundred", "budget") == "budget=120000"
    assert travel("i dont really have one", "budget") == "any budget"
    assert travel("no idea", "budget") == ""


def test_a_change_is_added_to_the_known_sum(travel):
    assert travel("I can add another 500", budget=200000) == "budget=250000"
    assert travel("I can add another 500") == ""


def test_the_ontology_says_which_currency_is_foreign(support, australian):
    assert support("20 quid") == "amount=2000"
    assert support("$20") == "amount? other_currency"
    assert australian("$20") == "budget=2000"
