import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("me, my wife and two kids", "adults=2; children=2"),
        ("my husband and i", "adults=2"),
        ("my parents and me", "adults=3"),
        ("myself and 3 friends", "adults=4"),
        ("me + my son", "adults=1; children=1"),
        ("just me", "adults=1"),
        ("a couple", "adults=2"),
        ("family of four", "adults=4"),
        ("4 of us, 2 are kids", "adults=2; children=2"),
        ("a family of 5, 3 of them kids", "adults=2; children=3"),
        ("2 people and 1 infant", "adults=2; children=1"),
        ("2 and 1 child", "adults=2; children=1"),
        ("2 grown ups and a baby", "adults=2; children=1"),
        ("2 kids, a boy and a girl", "children=2"),
        ("2 adults and 2 kids aged 5 and 7", "adults=2; children=2"),
        ("1 adult 2 children (4 and 6)", "adults=1; children=2"),
        ("2 adults and my 6 year old", "adults=2; children=1"),
        ("2 adults, no wait 3", "adults=3"),
        ("2 adults + baby", "adults=2; children=1"),
        ("6 of us, 4 adults", "adults=4; children=2"),
        ("traveling alone", "adults=1"),
        ("the flight alone is a lot", ""),
        ("no kids", "children=0"),
        ("three economy class tickets", "adults=3; cabin=economy"),
        ("a trip for 3", "adults=3"),
        ("I want to visit my sister", ""),
        ("I'd better ask my wife", ""),
    ],
)
def test_parties(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3", "adults=3"),
        ("me", "adults=1"),
        ("3, no wait 4", "adults=4"),
        ("0", "adults? too_low"),
        ("-2", "adults? too_low"),
        ("50", "adults? too_high"),
        ("2.5", "adults? malformed"),
        ("2 rooms", ""),
        ("one more question", ""),
        ("that one", ""),
        ("the 2nd one", ""),
        ("option 2", ""),
        ("the 4-star one", "rating=4"),
    ],
)
def test_a_number_answers_the_question(travel, text, expected):
    assert travel(text, "adults") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4-star", "rating=4"),
        ("3.5 stars", "rating=3.5"),
        ("4+ stars", "rating=4 [4..]"),
        ("3 or 4 stars", "rating=3 [3..4]"),
        ("nothing below 3 stars", "rating=3 [3..]"),
        ("a 4.5 rating", "rating=4.5"),
        ("7 stars", "rating? too_high"),
        ("3", ""),
    ],
)
def test_counts_with_their_own_words(travel, text, expected):
    assert travel(text) == expected


def test_children_when_asked(travel):
    assert travel("none", "children") == "children=0"
    assert travel("two, ages 3 and 8", "children") == "children=2"


def test_the_known_party_can_be_changed(travel):
    assert travel("one more adult", adults=2) == "adults=3"
    assert travel("my sister is coming too", adults=2) == "adults=3"
    assert travel("2 of them are kids", adults=5) == "adults=3; children=2"


def test_any_domain_can_count_its_own_things(support):
    assert support("3 boxes were damaged") == "quantity=3"


def test_a_party_listed_without_commas(travel):
    assert travel("me my wife and two kids") == "adults=2; children=2"
