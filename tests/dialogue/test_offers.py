import pytest

TRIP = "Boston to Rome, August 13 to August 18, 2 adults and 1 child, budget $12,000"


@pytest.fixture
def shown(customer, trips):
    customer.say(TRIP)
    offers = customer.answer_all().offers
    assert len(offers) == 3
    return [{**trips[offer["item"]], **offer} for offer in offers]


def test_offers_give_cabin_surroundings_and_the_whole_partys_price(customer, shown):
    for trip, line in zip(shown, customer.heard.splitlines()[1:4], strict=True):
        assert trip["price"] == round((int(trip["fare"]) + 5 * int(trip["nightly_rate"])) * 2.7)
        assert f"${trip['price']:,} for 2 adults and 1 child" in line
        assert trip["cabin"] in line.lower()
        assert trip["nearby"].split("|")[0] in line


@pytest.mark.parametrize(
    ("wording", "index"),
    [
        ("2", 1),
        ("I'll take the second one", 1),
        ("option 3 please", 2),
        ("the last", 2),
        ("let's go with the 1st", 0),
        ("book the cheapest one", 0),
        ("{name} sounds nice", 1),
        ("the ${price} one", 1),
    ],
)
def test_an_offer_can_be_picked_in_many_ways(customer, shown, wording, index):
    before = customer.last.slots
    name = shown[1]["hotel"].split()[0].lower()
    turn = customer.say(wording.format(name=name, price=shown[1]["price"]))
    assert (turn.move, turn.offer["item"], turn.slots) == ("confirm", shown[index]["id"], before)


def test_the_n_star_one_picks_and_is_no_new_wish(customer, shown):
    stars = [trip["stars"] for trip in shown]
    trip = next(trip for trip in shown if stars.count(trip["stars"]) == 1)
    turn = customer.say(f"the {trip['stars']}-star one")
    assert (turn.move, turn.offer["item"]) == ("confirm", trip["id"])
    assert "rating" not in turn.slots


def test_a_date_is_not_taken_for_a_position(customer, shown):
    turn = customer.say("can we leave on August 2nd instead?")
    assert (turn.move, turn.slots["start_date"]) == ("offer", "2027-08-02")


def test_yes_to_three_offers_asks_which(customer, shown):
    assert customer.say("yes, book it").move == "prompt_choice"


def test_questions_are_answered_from_the_catalog_and_change_nothing(customer, shown):
    before = customer.last.slots
    for index, place in enumerate(("first", "second", "third")):
        customer.say(f"does the {place} one have a spa?")
        assert customer.heard.startswith("Yes") == ("spa" in shown[index]["amenities"])
    assert shown[2]["cabin"] in customer.say("what class is the flight?").replies[0]
    assert "don't have that information" in customer.say("are dogs allowed?").replies[0]
    assert customer.last.slots == before


def test_other_options_are_new_and_an_earlier_one_can_still_be_named(customer, shown):
    later = customer.say("what else do you have?").offers
    assert later
    assert {offer["item"] for offer in later}.isdisjoint(trip["id"] for trip in shown)
    assert customer.say(f"I'll take the {shown[0]['hotel']}").offer["item"] == shown[0]["id"]


def test_cheaper_is_cheaper_than_all_that_was_shown(customer, shown):
    assert customer.say("anything cheaper?").offer["price"] < min(trip["price"] for trip in shown)


def test_each_of_several_destinations_is_shown(customer, trips):
    customer.say("Rome, Paris or Lisbon from Boston, May 6 to May 13, 2 adults, up to $9000")
    cities = {trips[offer["item"]]["destination"] for offer in customer.answer_all().offers}
    assert cities == {"Rome", "Paris", "Lisbon"}


def test_the_cheapest_is_the_cheapest_in_the_catalog(customer, trips):
    customer.say("cheapest trip from Denver to anywhere, 7 nights sometime in June, just me")
    lowest = min(
        int(trip["fare"]) + 7 * int(trip["nightly_rate"])
        for trip in trips.values()
        if trip["origin"] == "Denver"
    )
    assert customer.answer_all().offer["price"] == lowest


def test_the_longest_uses_up_the_budget(customer, trips):
    customer.say("longest trip from Boston to Lisbon leaving June 3 for one adult, max $1,300")
    offer = customer.answer_all().offer
    assert 1300 - int(trips[offer["item"]]["nightly_rate"]) < offer["price"] <= 1300
    assert {"nights", "end_date"}.isdisjoint(customer.asked)


def test_a_budget_per_person_counts_the_party(customer):
    customer.say("Boston to Rome, May 6 to May 10, 4 adults, $900 per person")
    assert customer.answer_all().slots["budget"] == 3600
    assert 900 < customer.last.offer["price"] <= 3600


@pytest.mark.parametrize(
    "wording", ["not the first one", "my wife hates the first one", "the first one looks awful"]
)
def test_an_offer_that_is_turned_down_is_not_picked(customer, shown, wording):
    assert customer.say(wording).move == "prompt_choice"
    assert shown[0]["hotel"] not in customer.last.replies[-1]


def test_a_condition_that_the_offer_fails_is_not_passed_over(customer, shown):
    position, wish = next(
        (position, wish)
        for position, trip in enumerate(shown, 1)
        for wish in ("spa", "gym", "pool")
        if wish not in trip["amenities"]
    )
    assert customer.say(f"I'd take option {position} if it had a {wish}").move != "confirm"
    assert f"{shown[position - 1]['hotel']} doesn't fit" in customer.heard


def test_a_lower_price_is_declined_aloud(customer, shown):
    assert customer.say("can you do 1000 for the second one").deal is None
    assert "can't change the price" in customer.heard


def test_which_is_cheapest_is_answered(customer, shown):
    assert shown[0]["hotel"] in customer.say("which is cheapest?").replies[0]


def test_a_question_carries_over_to_another_offer(customer, shown):
    customer.say("what class is the flight for the first one?", "and the third?")
    assert customer.last.replies[0].startswith(f"The flights for {shown[2]['hotel']}")


def test_an_offer_from_before_a_change_of_destination_can_be_taken(customer, shown):
    customer.say("what about Paris instead")
    turn = customer.say("let's go back to the second one you showed me")
    assert (turn.move, turn.offer["item"]) == ("confirm", shown[1]["id"])
    assert turn.slots["destination"] == "Rome"


def test_a_second_no_ends_the_pressing(customer, shown):
    assert customer.say("no", "no").move == "rest"
    assert "?" not in customer.heard
