"""What must hold whatever a customer says, in whatever order."""

import os
import random

import pytest

OPENINGS = [
    "Boston to Paris March 3 to March 8, 2 adults, $5000, 3 stars, wifi",
    "Denver to Tokyo, August 13 for 7 nights, 3 adults, $2400",
    "cheapest from Miami to anywhere, 5 days sometime in May, just me",
    "hello",
]
MESSAGES = """
yes | yes | yes | no | no | 1 | 2 | the last one | book it | the 4-star one | not the first one
anything cheaper? | what else do you have | the longest | something nicer
just show me what you have
the dates are fixed | I can't spend more | my dates are flexible | budget too | it has to be Rome
Rome | from Seattle | from Kakariko Village | Paris or Lisbon | not Paris
somewhere warm | anywhere
June 3 | back by June 20 | sometime in July | 10 days | a day later | any time | March 3 2020
3 adults | and 2 kids | 40 adults | $900 | no budget | $300 a night | with a spa | business class
does it have a pool? | what class is the flight? | and the third? | are pets allowed?
do I need a visa
Ana Souza | ana@example.com | 555 123 4567 | what's my reference? | can I change the dates?
go back to the first one you showed me | another trip please | cancel my booking | never mind
start over | talk to a human | why? | say that again | hold on | thanks | bye | qwzx | I don't care
this is useless, I'm so disappointed | /restart
"""
CHOICES = [text.strip() for line in MESSAGES.strip().splitlines() for text in line.split("|")]


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONVERSATIONS", 25))))
def test_a_random_conversation_keeps_the_promises(customer, trips, seed):
    chance = random.Random(seed)
    said = [chance.choice(OPENINGS)]
    read_back, closed = None, 0
    customer.say(*said)
    for _ in range(30):
        eager = chance.random() < 0.3 and customer.last.move != "ask"
        said.append(chance.choice(["1", "yes"] if eager else CHOICES))
        turn = customer.say(said[-1])
        assert "apologise" not in (turn.move, *turn.moves), " | ".join(said)
        assert len(turn.moves) <= 4, " | ".join(said)
        if turn.move == "propose":
            assert set(turn.asked).isdisjoint(turn.fixed), " | ".join(said)
        if turn.move == "offer" and isinstance(turn.slots.get("origin"), str):
            assert {trips[o["item"]]["origin"] for o in turn.offers} == {turn.slots["origin"]}, (
                " | ".join(said)
            )
            assert max(o["price"] for o in turn.offers) <= turn.slots.get("budget", 10**9), (
                " | ".join(said)
            )
        if turn.deal:
            assert (turn.deal, said[-1] in ("yes", "book it")) == (read_back, True), " | ".join(
                said
            )
            closed += 1
        if turn.move not in ("wait", "repeat", "goodbye", "utter_visa"):
            read_back = turn.offer if turn.move == "confirm" else None
    assert sum(deal["kind"] == "booking" for deal in customer.deals) == closed
