import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5 days", "nights=4"),
        ("for one day", "nights=1"),
        ("a week", "nights=7"),
        ("a week and a half", "nights=10"),
        ("2 weeks and 3 days", "nights=17"),
        ("a fortnight", "nights=14"),
        ("a weekend", "nights=2"),
        ("weekend getaway", "nights=2"),
        ("a long weekend", "nights=3"),
        ("4 days 3 nights", "nights=3"),
        ("5-7 nights", "nights=5 [5..7]"),
        ("at least 4 nights", "nights=4 [4..]"),
        ("no more than ten days", "nights=9 [..9]"),
        ("5 days, no wait 6", "nights=5"),
        ("100 nights", "nights? too_high"),
        ("2 nights from saturday", "nights=2; start=2027-03-13"),
    ],
)
def test_lengths_come_out_in_nights(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "give or take 2 days",
        "I waited 3 days for a reply",
        "have a nice day",
        "I need a few days to think",
    ],
)
def test_other_stretches_of_time_are_not_a_length(travel, text):
    assert travel(text) == ""


def test_a_bare_number_is_in_the_slots_unit(travel):
    assert travel("3", "end nights") == "nights=3"


def test_more_nights_add_to_the_known_length(travel):
    assert travel("can we stay 2 more nights", nights=5) == "nights=7"


def test_a_slot_in_days_counts_days(support):
    assert support("for 5 days") == "loan=5"
    assert support("two weeks") == "loan=14"
