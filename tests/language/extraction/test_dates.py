import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("August 13th, 2027", "start=2027-08-13"),
        ("13 aug", "start=2027-08-13"),
        ("Aug13", "start=2027-08-13"),
        ("the twenty-first of june", "start=2027-06-21"),
        ("septmber 9th", "start=2027-09-09"),
        ("2027-06-05", "start=2027-06-05"),
        ("13/08", "start=2027-08-13"),
        ("March 2", "start=2028-03-02"),
        ("on the 1st of next month", "start=2027-04-01"),
        ("friday", "start=2027-03-12"),
        ("next Friday", "start=2027-03-19"),
        ("day after tmrw", "start=2027-03-12"),
        ("in two weeks", "start=2027-03-24"),
        ("a week from friday", "start=2027-03-19"),
        ("christmas", "start=2027-12-25"),
        ("thanksgiving", "start=2027-11-25"),
        ("easter", "start=2027-03-28"),
        ("june 5, no wait june 6", "start=2027-06-06"),
    ],
)
def test_usual_ways_to_write_a_day(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the 13th to the 20th", "end=2027-03-20; start=2027-03-13"),
        ("Aug 13-20", "end=2027-08-20; start=2027-08-13"),
        ("13-20 August", "end=2027-08-20; start=2027-08-13"),
        ("28th to 3rd of june", "end=2027-06-03; start=2027-05-28"),
        ("dec 28 to jan 3", "end=2028-01-03; start=2027-12-28"),
        ("Aug 13 to Aug 20, 2028", "end=2028-08-20; start=2028-08-13"),
        ("from Monday to Friday", "end=2027-03-19; start=2027-03-15"),
        ("in june, the 3rd to the 9th", "end=2027-06-09; start=2027-06-03"),
        ("back on May 9, leaving May 2", "end=2027-05-09; start=2027-05-02"),
        (
            "we arrive in Rome on May 6 and leave on the 11th",
            "destination=Rome; end=2027-05-11; start=2027-05-06",
        ),
    ],
)
def test_ranges_share_their_month_and_year(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sometime in May", "end=2027-05-31; start=2027-05-01; window"),
        ("next month", "end=2027-04-30; start=2027-04-01; window"),
        ("this month", "end=2027-03-31; start=2027-03-10; window"),
        ("early June", "end=2027-06-10; start=2027-06-01; window"),
        ("first week of october", "end=2027-10-07; start=2027-10-01; window"),
        ("this summer", "end=2027-08-31; start=2027-06-01; window"),
        ("may or june", "end=2027-06-30; start=2027-05-01; window"),
        ("between May 3 and May 20", "end=2027-05-20; start=2027-05-03; window"),
        ("after the 12th", "start=2027-03-13; window"),
        ("back by the 20th", "end=2027-03-20; window"),
        ("next week for 10 nights", "nights=10; start=2027-03-15; window"),
    ],
)
def test_windows(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yesterday", "start? past"),
        ("jan 5 2020", "start? past"),
        ("feb 30", "start? malformed"),
        ("9999-12-31", "start? malformed"),
        ("aug 20 to aug 13", "end? before_start; start=2027-08-20"),
    ],
)
def test_impossible_dates_are_questioned(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the 20th", "end=2027-08-20"),
        ("the 2nd", "end=2027-09-02"),
        ("sunday", "end=2027-08-15"),
        ("a week later", "end=2027-08-20"),
        ("I leave on the 19th", "end=2027-08-19"),
        ("actually let's leave on the 15th", "start=2027-08-15"),
        ("aug 2", "end? before_start"),
    ],
)
def test_the_end_is_read_from_the_known_start(travel, text, expected):
    assert travel(text, "end nights", start="2027-08-13") == expected


@pytest.mark.parametrize(
    "text",
    [
        "the second one",
        "what's the difference between the first and the third",
        "you've been a great help today",
        "option 2",
        "i may need to check",
        "thanks, that's all I need today",
        "I went there last year",
        "hold on a second",
        "15",
    ],
)
def test_look_alikes_are_not_dates(travel, text):
    assert travel(text, "start") == ""


def test_the_locale_decides_day_order_and_seasons(travel, australian):
    assert travel("05/04") == "start=2027-05-04"
    assert australian("05/04") == "start=2027-04-05"
    assert australian("next summer") == "end=2028-02-29; start=2027-12-01; window"


def test_a_date_with_no_role_may_be_past(support):
    assert support("3 March", "date") == "date=2027-03-03"
    assert support("I bought it on monday", "date") == "date=2027-03-08"
    assert support("tomorrow", "visit") == "visit=2027-03-11"
    assert support("friday", "visit") == "visit=2027-03-12"
