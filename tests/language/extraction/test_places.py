import pytest

from tactful.language.extraction.places import distance_km


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "trip to Gotham City leaving from Kakariko Village",
            "destination=Gotham City; origin=Kakariko Village",
        ),
        ("denver to rome", "destination=Rome; origin=Denver"),
        ("Rome from Boston please", "destination=Rome; origin=Boston"),
        ("get me to gondor. i'm in hyrule", "destination=Gondor; origin=Hyrule"),
        ("can i get to neverland from coruscant", "destination=Neverland; origin=Coruscant"),
        ("salt lake city to long beach", "destination=Long Beach; origin=Salt Lake City"),
        ("I live in Tulsa", "origin=Tulsa"),
        ("adjust the departure city to Caprica", "origin=Caprica"),
        ("out of SFO", "origin=San Francisco"),
        ("DEN-FCO", "destination=Rome; origin=Denver"),
        (
            "a train that departs Leeds and arrives in broxbourne",
            "destination=Broxbourne; origin=Leeds",
        ),
        ("I'm departing to the Big Apple", "destination=New York"),
        ("from Chicgo to Barcelna", "destination=Barcelona; origin=Chicago"),
        ("são paulo to zürich", "destination=Zürich; origin=São Paulo"),
        ("to Lisbon via London", "destination=Lisbon"),
    ],
)
def test_from_and_to_follow_the_wording(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Paris, France", "destination=Paris"),
        ("from Seattle, Washington", "origin=Seattle"),
        ("to Vancouver, BC from Tulsa OK", "destination=Vancouver; origin=Tulsa"),
        ("to Paris, Texas", "destination=Paris, TX"),
        ("a trip to Italy", "region=Italy"),
        ("a trip to Peru", "destination=Peru"),
        ("mexico city", "destination=Mexico City"),
        ("trip to new mexico", "destination=New Mexico"),
        ("flying from California to Italy", "region=Italy"),
    ],
)
def test_a_country_or_state_qualifies_its_city(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I want to book",
        "I'd like to go somewhere to unwind",
        "Nice!",
        "that sounds nice",
        "I'm going to recieve my bonus soon",
        "can I talk to Jordan",
        "Sanya Okafor",
        "Tell me more about the Coral Beach Resort",
        "is that the Hampton Inn",
        "we want to go to sea",
    ],
)
def test_ordinary_words_are_not_places(travel, text):
    assert travel(text) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rome, Paris or maybe Athens", "destination=Rome or Paris or Athens"),
        ("not Paris or Rome", "destination=not Paris not Rome"),
        ("anywhere but Rome", "any destination; destination=not Rome"),
        ("Rome instead of Paris", "destination=Rome not Paris"),
        ("or Athens too", "destination+=Athens"),
        ("to Paris, no wait, London", "destination=London"),
        ("scratch Rome, Athens", "destination=Athens not Rome"),
        ("why not Lisbon", "destination=Lisbon"),
        ("I've never been to Tokyo", "destination=Tokyo"),
        ("where can I go from Denver", "any destination; origin=Denver"),
    ],
)
def test_several_and_refused_places(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("boston", "origin=Boston"),
        ("umm minas tirith", "origin=Minas Tirith"),
        ("Nice", "origin=Nice"),
        ("to Paris", "destination=Paris"),
        ("Wakanda sounds fun", "origin=Wakanda"),
        ("Hogwarts, 2 adults", "adults=2; origin=Hogwarts"),
    ],
)
def test_an_answer_fills_the_place_that_was_asked_for(travel, text, expected):
    assert travel(text, "origin") == expected


@pytest.mark.parametrize(
    "text",
    [
        "hmm",
        "what?",
        "yess",
        "thanks",
        "helo",
        "thats nice",
        "asdfgh",
        "from work",
        "not sure yet",
        "anywhere",
    ],
)
def test_ordinary_english_does_not_answer_a_place_question(travel, text):
    assert travel(text, "origin") == ""


def test_a_bare_place_goes_to_the_slot_still_open(travel):
    assert travel("Boston") == "destination=Boston"
    assert travel("Boston", destination="Rome") == "origin=Boston"
    assert travel("what about Caprica?", destination="Rome") == "destination=Caprica"
    assert travel("how about Boston", destination="Rome") == "destination=Boston"
    assert travel("Boston", destination="Rome", origin="Denver") == "destination=Boston"


def test_a_replacement_goes_to_the_slot_of_what_it_replaces(travel):
    known = {"origin": "Denver", "destination": "Rome"}
    assert travel("Boston instead of Denver", **known) == "origin=Boston not Denver"
    assert travel("change Rome to Lisbon", **known) == "destination=Lisbon"
    assert travel("is Denver ok?", **known) == ""


def test_distance_is_known_between_real_cities_only():
    assert distance_km("New York", "london") == pytest.approx(5570, abs=20)
    assert distance_km("Paris, TX", "Dallas") == pytest.approx(150, abs=20)
    assert distance_km("Gondor", "Paris") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from dallas, paris, two weeks", "destination=Paris; nights=14; origin=Dallas"),
        (
            "to Denver from Boston, no wait, the other way around",
            "destination=Boston; origin=Denver",
        ),
        ("Boston to Boston", "destination? same_place; origin=Boston"),
    ],
)
def test_a_route_is_read_as_a_whole(travel, text, expected):
    assert travel(text) == expected


def test_back_to_a_place_takes_it_up_again(travel):
    assert travel("ok, back to Paris", origin="Boston", destination="Rome") == "destination=Paris"


@pytest.mark.parametrize("end", ["Hawaii", "the Netherlands", "Italy in May", "somewhere warm"])
def test_a_city_before_an_area_is_the_origin(travel, end):
    assert travel.read(f"Denver to {end}").wishes["origin"].value == "Denver"
