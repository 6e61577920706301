import pytest

from tactful.flow import symbols
from tactful.flow.flow import fit_flow, save_flows

TOO_DEAR = "Boston to Tokyo, August 13 to August 20, 3 adults, no more than $2,400"
DATES = {"start_date", "end_date", "nights"}
LOW_MOOD = "My last holiday was a total letdown and I'm fed up. Money is no object this time."


def test_with_nothing_fixed_the_smallest_change_may_be_to_the_budget(customer):
    turn = customer.say("Boston to Tokyo, August 13 to August 20, 3 adults, no more than $3,100")
    assert (turn.move, turn.asked) == ("propose", ["budget"])
    assert f"${turn.offer['price'] - 3100} over your budget" in customer.heard


@pytest.mark.parametrize(
    "wording",
    [
        "I cannot adjust the dates or budget.",
        "the dates are set in stone and I can't spend a penny more",
        "Those are my only days off, and $2400 is my absolute max",
        "neither the dates nor the budget can move",
    ],
)
def test_fixed_dates_and_budget_are_never_proposed_again(customer, trips, wording):
    turn = customer.say(TOO_DEAR, wording)
    assert {"fixed_dates", "fixed_budget"} <= set(turn.rules)
    assert trips[turn.offer["item"]]["destination"] != "Tokyo"
    customer.say("no", "how about Sydney?", "no thanks", "what about Gotham City", "anything else?")
    for turn in customer.turns[1:]:
        assert set(turn.asked).isdisjoint(DATES | {"budget"})
        assert turn.offer["price"] <= 2400
        assert "Fri, Aug 13, 2027 to Fri, Aug 20, 2027" in turn.replies[-1]


def test_that_refers_to_what_was_just_proposed(customer):
    customer.say("Boston to Tokyo, August 13 to August 20, 3 adults, no more than $3,100")
    turn = customer.say("no, that can't change")
    assert turn.fixed == ["budget"]
    assert turn.offer["price"] <= 3100


def test_when_nothing_allowed_helps_it_says_so_and_a_change_of_mind_reopens_it(customer):
    turn = customer.say(TOO_DEAR.replace("2,400", "90"), "The dates and the budget are fixed.")
    assert (turn.move, turn.asked, turn.offer) == ("no_match", [], None)
    turn = customer.say("ok, I can stretch the budget after all")
    assert "budget" in turn.asked
    assert DATES.isdisjoint(turn.asked)


def test_disappointed_with_no_limit_skips_two_questions_and_offers_luxury(customer, trips):
    assert "no_limit_luxury" in customer.say(LOW_MOOD).rules
    trip = trips[customer.answer_all().offer["item"]]
    assert {"rating", "amenities"}.isdisjoint(customer.asked)
    assert (trip["stars"], trip["cabin"]) == ("5", "business")


@pytest.mark.parametrize(
    "opening", ["Money is no object this time.", "My last holiday was a total letdown."]
)
def test_half_of_the_rules_condition_is_not_enough(customer, opening):
    customer.say(opening)
    customer.answer_all()
    assert {"rating", "amenities"} <= set(customer.asked)


def test_removing_the_rule_changes_the_conversation_and_refits_nothing(trained, customer_of, trips):
    rules = trained / "rules" / "travel.pl"
    kept = [rule for rule in rules.read_text().split("\n\n") if "no_limit_luxury" not in rule]
    rules.write_text("\n\n".join(kept))
    customer = customer_of(trained, on_training=lambda: pytest.fail("trained again"))
    customer.say(LOW_MOOD)
    assert trips[customer.answer_all().offer["item"]]["stars"] != "5"
    assert {"rating", "amenities"} <= set(customer.asked)


def test_a_flow_from_differently_ordered_transcripts_changes_the_questions(
    customer, trained, customer_of
):
    order = [
        "budget",
        "adults",
        "nights",
        "origin",
        "start_date",
        "destination",
        "amenities",
        "rating",
    ]
    dialog = [symbols.user("request")]
    for slot in order:
        dialog += [symbols.ask(slot), symbols.user("inform")]
    save_flows({"book_trip": fit_flow([dialog] * 20)}, trained / "data/learned/flow.json")
    other = customer_of(trained)
    for each in (customer, other):
        each.say("I need a vacation")
        each.answer_all()
    assert other.asked == order
    assert customer.asked[0] == "destination"


@pytest.mark.parametrize(
    ("messages", "fixed"),
    [
        (["the dates are fixed", "budget too"], DATES | {"budget"}),
        (["the budget is fixed", "same goes for the dates"], DATES | {"budget"}),
        (["like I said, $2,400"], {"budget"}),
        (["exact dates only"], DATES),
        (["it has to be Tokyo"], {"destination", "region", "climate"}),
        (["the budget is fixed", "ok, forget that: no limit"], set()),
    ],
)
def test_what_is_fixed_is_read_in_context(customer, messages, fixed):
    assert set(customer.say(TOO_DEAR, *messages).fixed) == fixed


def test_a_higher_price_that_was_refused_is_not_proposed_again_until_invited(customer):
    customer.say(TOO_DEAR, "the dates are fixed and it has to be Tokyo")
    assert [customer.say("no").move for _ in range(2)] == ["no_match", "rest"]
    assert customer.say("well, I could stretch the budget").asked == ["budget"]


NEAR_MISS = "Boston to Paris March 3 to March 8, 2 adults, $1400"


@pytest.mark.parametrize(
    "reply", ["no, March 4 is too late", "I have a meeting on March 9", "I'm busy on the 9th"]
)
def test_a_date_that_is_ruled_out_refuses_the_proposal(customer, reply):
    assert customer.say(NEAR_MISS).asked == ["start_date"]
    turn = customer.say(reply)
    assert (turn.move, turn.slots["start_date"]) == ("propose", "2027-03-03")
    assert DATES.isdisjoint(turn.asked)


@pytest.mark.parametrize("reply", ["forget the budget", "never mind the price", "ignore my budget"])
def test_lifting_the_limit_keeps_the_rest_of_the_trip(customer, reply):
    turn = customer.say(NEAR_MISS, reply)
    assert (turn.move, turn.fixed, turn.slots["destination"]) == ("offer", [], "Paris")
    assert "budget" not in turn.slots


@pytest.mark.parametrize("reply", ["1400 is my absolute max", "my max is 1400", "I said 1400"])
def test_a_limit_needs_no_currency_sign(customer, reply):
    assert customer.say(NEAR_MISS, reply).fixed == ["budget"]


def test_being_fed_up_with_cheap_hotels_is_no_wish_for_one(customer, trips):
    customer.say("I'm fed up with cheap hotels, cost isn't a concern")
    assert trips[customer.answer_all().offer["item"]]["stars"] == "5"
