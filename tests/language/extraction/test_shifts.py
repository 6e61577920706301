import pytest
import yaml

from tactful.language.extraction import english

MAY = {"start": "2027-05-10", "end": "2027-05-15"}


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("a day later please", "05-11", "05-16"),
        ("could we go two weeks earlier", "04-26", "05-01"),
        ("push it back 3 days", "05-13", "05-18"),
        ("bring it forward by a week", "05-03", "05-08"),
        ("come back a day earlier", None, "05-14"),
        ("leave June 1 and return 4 days later", "06-01", "06-05"),
        ("we can't go a week later", None, None),
    ],
)
def test_known_dates_move(travel, text, start, end):
    days = {slot: wish.value[5:] for slot, wish in travel.read(text, **MAY).wishes.items()}
    assert days == {slot: day for slot, day in zip(MAY, (start, end), strict=True) if day}


def test_a_move_into_the_past_is_questioned(travel):
    assert travel("3 months earlier", **MAY) == "start? past"


def test_every_listed_pattern_can_be_expanded():
    for name, entry in english._entries().items():
        assert all(isinstance(part, str) for part in entry), name


def test_no_two_files_define_the_same_name():
    names = [n for file in english.FOLDER.glob("*.yml") for n in yaml.safe_load(file.read_bytes())]
    assert len(names) == len(set(names))
