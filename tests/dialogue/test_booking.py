import pytest

TRIP = "Boston to Rome, August 13 to August 18, 2 adults, budget $12,000"


@pytest.fixture
def terms(customer):
    customer.say(TRIP)
    customer.answer_all()
    turn = customer.say("the second one")
    assert turn.move == "confirm"
    return turn.offer


def test_a_booking_is_stored_before_the_contact_and_completed_with_it(customer, terms):
    assert customer.say("yes please").deal == terms
    (deal,) = customer.deals
    assert (deal["item"], deal["price"]) == (terms["item"], terms["price"] * 100)
    assert deal["details"]["slots"]["start_date"] == "2027-08-13"
    assert deal["reference"] in customer.heard
    customer.say("Ana Souza")
    assert customer.deals[0]["contact"] == {"name": "Ana Souza"}
    assert customer.say("ana@example.com").move == "finish"
    assert deal["reference"] in customer.heard
    customer.say("sorry, my email is souza@example.org")
    assert customer.deals[0]["contact"] == {"name": "Ana Souza", "email": "souza@example.org"}


@pytest.mark.parametrize(
    "reply",
    [
        "no",
        "don't book it",
        "not yet",
        "maybe",
        "yes if breakfast is included",
        "yes but make it 3 adults",
        "is it booked?",
        "ok let me ask my wife",
        "yes, the first one",
        "/affirm",
        "say that again",
        "bye",
    ],
)
def test_nothing_is_booked_without_a_clear_yes(customer, terms, reply):
    assert customer.say(reply).deal is None
    assert customer.deals == []


@pytest.mark.parametrize("reply", ["do it", "perfect thanks!", "absolutely, can't wait", "y"])
def test_a_plain_yes_books_in_any_words(customer, terms, reply):
    assert customer.say(reply).deal == terms


def test_a_yes_after_a_no_needs_the_terms_read_back_again(customer, terms):
    customer.say("no", "yes")
    assert customer.deals == []


def test_more_yeses_book_nothing_more(customer, terms):
    customer.say("yes", "yes", "yes", "yes", "yes book it", "yes")
    assert len(customer.deals) == 1


def test_a_detail_can_be_changed_from_the_read_back(customer, terms):
    assert customer.say("no", "the dates").asked == ["start_date"]
    turn = customer.say("September 2")
    assert (turn.move, turn.slots["end_date"]) == ("offer", "2027-09-07")


def test_a_picked_offer_is_priced_again_when_a_detail_changes(customer, terms):
    turn = customer.say("we also have a baby")
    assert (turn.move, turn.offer["item"]) == ("confirm", terms["item"])
    assert turn.offer["price"] == pytest.approx(terms["price"] * 2.7 / 2)


def test_a_yes_that_comes_with_the_contact_books(customer, terms):
    assert customer.say("yes please, my email is jim@example.com").deal == terms


def test_a_change_to_a_booking_replaces_it_only_once_confirmed(customer, terms):
    customer.say("yes")
    customer.answer_all()
    (old,) = customer.deals
    assert customer.say("can we go a week later?").slots["start_date"] == "2027-08-20"
    assert f"in place of {old['reference']}" in customer.heard
    assert customer.deals == [old]
    customer.say("yes")
    assert [deal["status"] for deal in customer.deals] == ["cancelled", "open"]
    assert customer.deals[1]["contact"] == old["contact"]


def test_giving_up_on_a_change_keeps_the_booking(customer, terms):
    customer.say("yes", "actually make it Paris", "never mind, forget it")
    (deal,) = customer.deals
    assert (deal["status"], deal["contact"]) == ("open", {})
    assert f"{deal['reference']} stays as it is" in customer.heard


def test_looking_forward_to_the_trip_changes_nothing(customer, terms):
    customer.say("yes")
    customer.answer_all()
    assert customer.say("lovely, can't wait for some sun and the beach").offer is None


def test_it_can_say_what_was_booked(customer, terms):
    customer.say("yes")
    customer.answer_all()
    customer.say("what's my reference again?")
    assert f"{customer.deals[0]['reference']}: " in customer.heard


def test_cancelling_asks_first_and_reaches_only_ones_own_booking(customer, terms, travel):
    customer.say("yes")
    customer.answer_all()
    reference = customer.deals[0]["reference"]
    type(customer)(travel).say(f"cancel booking {reference}", "yes")
    customer.say("please cancel my booking", "no")
    assert customer.deals[0]["status"] == "open"
    customer.say("please cancel my booking", "yes")
    assert customer.deals[0]["status"] == "cancelled"


def test_a_yes_to_cancelling_does_not_also_book(customer, terms):
    customer.say("yes")
    customer.answer_all()
    customer.say("I'd also like to book a trip to Lisbon")
    customer.answer_all()
    assert customer.say("1", "cancel my earlier booking", "yes").move == "confirm"
    assert [deal["status"] for deal in customer.deals] == ["cancelled"]


def test_a_second_trip_keeps_the_party_and_the_contact(customer, terms):
    customer.say("yes")
    customer.answer_all()
    already = len(customer.asked)
    customer.say("I'd also like to book a trip to Lisbon")
    customer.answer_all()
    assert customer.say("1", "yes").move == "finish"
    assert {"origin", "adults", "name", "email"}.isdisjoint(customer.asked[already:])
    assert [deal["contact"]["name"] for deal in customer.deals] == ["Ana Souza"] * 2
    customer.say("cancel the Rome trip", "yes")
    assert [deal["status"] for deal in customer.deals] == ["cancelled", "open"]


def test_a_conversation_resumes_after_a_restart_and_a_stale_price_is_not_booked(
    trained, customer_of, trips, edit
):
    before = customer_of(trained)
    before.say(TRIP)
    before.answer_all()
    trip = trips[before.say("the second one").offer["item"]]
    row = ",".join(trip.values())
    edit(trained / "data/catalog.csv", row, ",".join({**trip, "fare": "1234"}.values()))
    after = customer_of(trained)
    after.sender = before.sender
    turn = after.say("yes")
    assert (turn.deal, turn.move, after.deals) == (None, "offer", [])
    assert "no longer available" in after.heard
