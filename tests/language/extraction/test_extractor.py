import random
from itertools import pairwise

import pytest

from tactful.language.extraction import gazetteer
from tactful.language.extraction.extractor import KINDS
from tactful.language.reading import Entity

DETAILS = ["from Denver", "to Rome", "Aug 13-20", "2 adults", "under $3k", "4 stars", "a pool"]
SCRAPS = """
    from to not no or and the a one second may next week days nights kids me my wife rome Zork $ k
    aug 13 31st 0 2 2.5 2,400 99/99 9999-12-31 555-0123 a@b.co @ - + / , . ! ? ' ½ İ ß ﷺ ٣ § 😀
    \u0301 \u200b \0 anywhere budget stars wait hundred name is i'm order AB-1234 999999999999999
""".split()  # noqa: SIM905


def test_details_can_come_in_any_order(travel):
    shuffler = random.Random(0)
    for _ in range(60):
        text = shuffler.choice([", ", " "]).join(shuffler.sample(DETAILS, len(DETAILS)))
        assert travel(text) == (
            "adults=2; amenities=pool; budget=300000 [..300000]; destination=Rome; "
            "end=2027-08-20; origin=Denver; rating=4; start=2027-08-13"
        ), text


def test_entities_keep_the_text_as_typed_and_name_a_slot_only_when_sure(travel):
    found = travel.extractor.find("Boston, from  L.A., twelve hundred bucks, Tmrw")
    assert [(entity.name, entity.text) for entity in found] == [
        ("place", "Boston"),
        ("origin", "L.A."),
        ("money", "twelve hundred bucks"),
        ("date", "Tmrw"),
    ]


def test_entities_from_another_tagger_are_read_too(travel):
    text = "quux wants 4 on the 3rd"
    entities = [Entity("origin", 0, 4, "quux"), Entity("adults", 11, 12, "4")]
    reading = travel.read(text, entities=entities)
    assert {slot: wish.value for slot, wish in reading.wishes.items()} == {
        "origin": "Quux",
        "adults": 4,
    }
    assert reading.sources["origin"] == entities[:1]


def test_only_the_current_tasks_slots_are_filled(travel):
    assert travel("to Rome, no budget, feb 30, 2 adults", slots=["adults"]) == "adults=2"


def test_spaces_before_punctuation_change_nothing(travel):
    assert travel("I do n't need wifi , but 4 - star") == "amenities=not wifi; rating=4"


def test_known_cities_do_not_load_the_gazetteer(travel):
    gazetteer.cities.cache_clear()
    travel("Hi! I want to book a trip from Denver to Paris, France on May 3 for my wife and me")
    assert gazetteer.cities.cache_info().currsize == 0


def check(listener, text, chooser):
    names = list(listener.ontology.slots)
    entities = listener.extractor.find(text)
    assert all(entity.text == text[entity.start : entity.end] != "" for entity in entities), text
    assert all(first.end <= second.start for first, second in pairwise(entities)), text
    assert {entity.name for entity in entities} <= {*names, *KINDS}
    if text and chooser.random() < 0.3:
        start = chooser.randrange(len(text))
        typed = text[start : start + 12]
        entities = [Entity(chooser.choice([*names, *KINDS]), start, start + len(typed), typed)]
    reading = listener.read(text, chooser.choice(["", *names]), entities=entities)
    assert reading.wishes.keys() == reading.sources.keys(), text
    assert not reading.wishes.keys() & {doubt.slot for doubt in reading.doubts}, text


@pytest.mark.parametrize("domain", ["travel", "support"])
def test_any_text_gives_a_well_formed_reading(request, domain):
    listener, chooser = request.getfixturevalue(domain), random.Random(1)
    for _ in range(1500):
        scraps = chooser.choices(SCRAPS, k=chooser.randrange(10))
        check(listener, chooser.choice([" ", " ", "", "\n"]).join(scraps), chooser)
    for scrap in chooser.sample(SCRAPS, 12):
        check(listener, (f"{scrap} " * 2000)[:2000], chooser)
        check(listener, (scrap * 2000)[:2000], chooser)
