import random

import pytest

PIECES = {
    "origin": "we're leaving from Denver",
    "destination": "we want to go to Lisbon",
    "start_date": "departing on June 3",
    "nights": "for 6 nights",
    "adults": "3 adults",
    "budget": "no more than $9,000",
}


@pytest.mark.parametrize("seed", range(8))
def test_details_come_in_any_order_and_none_is_asked_again(customer, seed):
    chance = random.Random(seed)
    names = chance.sample(list(PIECES), len(PIECES))
    given = set()
    while names:
        batch = [names.pop() for _ in range(min(len(names), chance.randint(1, 3)))]
        given |= set(batch) | ({"end_date"} if "nights" in batch else set())
        turn = customer.say(", ".join(PIECES[name] for name in batch))
        assert given.isdisjoint(turn.asked)
    assert customer.last.slots == {
        "origin": "Denver",
        "destination": "Lisbon",
        "start_date": "2027-06-03",
        "end_date": "2027-06-09",
        "nights": 6,
        "adults": 3,
        "budget": 9000,
    }


@pytest.mark.parametrize(
    ("opening", "answer", "filled"),
    [
        ("to Rome on May 3 for 4 nights, 2 adults, $5000", "Boston", {"origin": "Boston"}),
        ("from Denver on May 3 for 4 nights, 2 adults, $5000", "Boston", {"destination": "Boston"}),
        ("Denver to Rome on May 3 for 4 nights, $5000", "3", {"adults": 3}),
        ("Denver to Rome on May 3 for 4 nights, 2 adults, $5000", "3", {"rating": 3}),
    ],
)
def test_a_bare_answer_fills_only_the_slot_that_was_asked(customer, opening, answer, filled):
    before = customer.say(opening)
    assert before.asked == list(filled)
    assert customer.say(answer).slots == before.slots | filled


def test_from_and_to_follow_the_wording_for_unknown_cities(customer):
    turn = customer.say("I need to get to Quillhaven from Port Zamber")
    assert turn.slots == {"origin": "Port Zamber", "destination": "Quillhaven"}
    assert "My trips leave from Atlanta" in customer.heard


def test_days_count_both_ends(customer):
    turn = customer.say("leaving August 19 for 7 days")
    assert (turn.slots["nights"], turn.slots["end_date"]) == (6, "2027-08-25")
    assert "7 days (6 nights)" in customer.heard


@pytest.mark.parametrize(
    ("first", "correction", "period"),
    [
        ("leaving May 3 for 4 nights", "actually we leave on May 10", ("05-10", "05-14", 4)),
        ("May 3 to May 13", "actually we leave on May 10", ("05-10", "05-13", 3)),
        ("May 3 to May 13", "make it 4 nights", ("05-03", "05-07", 4)),
        ("leaving May 3 for 4 nights", "we'd come back on May 20", ("05-03", "05-20", 17)),
        ("4 nights sometime in May", "let's leave on June 3", ("06-03", "06-07", 4)),
    ],
)
def test_a_correction_keeps_what_was_said_and_works_out_the_rest(
    customer, first, correction, period
):
    slots = customer.say(first, correction).slots
    assert (slots["start_date"][5:], slots["end_date"][5:], slots["nights"]) == period


def test_a_window_is_followed_by_a_question_on_length(customer):
    customer.say("Boston to Rome sometime in May, 2 adults, no budget")
    assert customer.last.asked == ["nights"]
    assert "between Sat, May 1, 2027 and Mon, May 31, 2027" in customer.heard
    assert customer.answer_all().move == "offer"


@pytest.mark.parametrize(
    ("text", "slot"),
    [("Rome on March 3, 2020", "start_date"), ("Rome with 40 adults", "adults")],
)
def test_an_impossible_value_is_questioned_and_not_kept(customer, text, slot):
    turn = customer.say(text)
    assert turn.asked == [slot]
    assert turn.slots == {"destination": "Rome"}


def test_where_can_i_go_names_places_and_never_asks_for_one(customer, trips):
    customer.say("where can I go from Denver?")
    assert "Amsterdam" in customer.heard
    shown = [trips[offer["item"]] for offer in customer.answer_all().offers]
    assert "destination" not in customer.asked
    assert {trip["origin"] for trip in shown} == {"Denver"}
    assert len({trip["destination"] for trip in shown}) == 3


def test_a_side_question_is_answered_and_the_question_is_put_again(customer):
    asked = customer.say("I'd like to go to Rome").asked
    for text, move in [
        ("why do you need to know that?", "explain"),
        ("am I talking to a bot?", "disclose"),
        ("can I cancel later if I have to?", "answer"),
    ]:
        turn = customer.say(text)
        assert (turn.moves[0], turn.asked) == (move, asked)


def test_an_authors_rasa_rule_wins_and_its_message_is_not_lost(customer):
    turn = customer.say("do I need a visa for a trip to Tokyo?")
    assert turn.moves == ["utter_visa"]
    assert turn.slots == {"destination": "Tokyo"}


def test_three_failures_on_a_needed_detail_end_in_an_honest_hand_off(customer):
    customer.say("to Rome on May 3 for 4 nights, 2 adults, $5000", "the", "of the", "so the")
    assert "hand_off" in customer.last.moves
    assert "no person in this chat" in customer.heard
    (note,) = customer.deals
    assert (note["kind"], note["details"]["slots"]["destination"]) == ("hand_off", "Rome")


def test_starting_over_forgets_the_details(customer):
    turn = customer.say("Denver to Rome for 3 adults", "let's start over")
    assert (turn.moves[0], turn.move, turn.slots) == ("start_over", "ask", {})


def test_a_slot_that_the_flow_never_saw_is_asked_before_the_first_offer(trained, edit, customer_of):
    ontology = trained / "ontology.yml"
    edit(ontology, "adults, budget]", "adults, budget, insurance]")
    edit(ontology, "\nslots:\n", "\nslots:\n  insurance: {type: yes/no, ask: Want insurance?}\n")
    customer = customer_of(trained)
    customer.say("I need a vacation")
    assert customer.answer_all(insurance="yes").move == "offer"
    assert customer.last.slots["insurance"] is True


def test_an_impossible_answer_is_not_asked_for_forever(customer):
    customer.say("Boston to Rome leaving May 3, 2 adults, $9000", *["December 20"] * 3)
    assert customer.last.asked == ["rating"]


@pytest.mark.parametrize("opening", ["hi", "I need a vacation"])
def test_the_flow_starts_the_same_way_after_a_hello(customer, opening):
    customer.say(opening)
    customer.answer_all()
    assert customer.asked[:3] == ["destination", "start_date", "origin"]
