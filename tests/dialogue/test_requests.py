"""An assistant with several tasks and no catalog."""

import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

ONTOLOGY = """
slots:
  order_id: {type: id, pattern: "[A-Z]{2}[0-9]{5}", label: order number}
  problem: {type: text, ask: What is wrong with it?}
  name: {type: name}
  email: {type: email}
tasks:
  refund:
    label: get a refund
    examples: [I want a refund, can I get my money back, refund my order please, I need a refund]
    required: [order_id, problem]
    contact: [name, email]
    steps:
      policy: {say: Refunds take five days., needs: [problem]}
      pay_back: {label: issue the refund, system: true}
  track:
    label: track an order
    examples: [where is my parcel, track my order, has my package shipped, delivery status please]
    required: [order_id]
    contact: [name, email]
    steps:
      look_up:
        label: look it up
        webhook: http://127.0.0.1:${SHOP_PORT}/orders
        say: It is {{ response.status }}.
  wholesale:
    examples: [I want to buy in bulk, do you sell wholesale, we would like to be a reseller]
    ends_in: hand_off
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    shutil.copy(Path(__file__).parents[2] / "config.yml", folder)
    (folder / "ontology.yml").write_text(ONTOLOGY)
    return folder


@pytest.fixture
def customer(folder, customer_of):
    return customer_of(folder)


@pytest.fixture
def shop(monkeypatch):
    class Shop(BaseHTTPRequestHandler):
        status, received = 200, []

        def do_POST(self):
            self.received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(self.status)
            self.end_headers()
            self.wfile.write(b'{"status": "on its way"}')

    server = HTTPServer(("127.0.0.1", 0), Shop)
    monkeypatch.setenv("SHOP_PORT", str(server.server_port))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield Shop
    server.shutdown()


def test_a_request_is_read_back_stored_and_not_claimed_to_be_done(customer):
    assert customer.say("hello").move == "prompt"
    customer.say("I'd like my money back")
    problem = "the lid says {{ 7 * 7 }}'); halt. and it leaks"
    assert customer.answer_all(order_id="AB12345", problem=problem).move == "confirm"
    assert "Refunds take five days." in customer.heard
    assert problem in customer.heard
    customer.say("yes")
    assert "haven't been able to issue the refund" in customer.heard
    (deal,) = customer.deals
    assert deal["details"] == {
        "summary": "get a refund",
        "slots": {"order_id": "AB12345", "problem": problem},
        "opening": "I'd like my money back",
        "steps_left": ["pay_back"],
    }


def test_a_second_task_keeps_the_known_details_and_calls_its_webhook_after_the_yes(customer, shop):
    customer.say("I need a refund for AB12345", "it arrived broken", "yes")
    customer.answer_all()
    assert customer.say("and where is my other parcel?").move == "confirm"
    customer.say("no, the order number is CD67890")
    assert shop.received == []
    customer.say("yes")
    assert "It is on its way." in customer.heard
    (call,) = shop.received
    assert (call["slots"]["order_id"], call["slots"]["name"]) == ("CD67890", "Ana Souza")
    assert (customer.deals[1]["details"]["steps_left"], customer.deals[1]["status"]) == ([], "done")


def test_a_failed_webhook_leaves_the_step_to_the_team(customer, shop, caplog):
    shop.status = 503
    customer.say("track order AB12345", "yes")
    assert "haven't been able to look it up" in customer.heard
    assert customer.deals[0]["details"]["steps_left"] == ["look_up"]
    assert "answered 503" in caplog.text


def test_a_thin_topic_hands_off_with_a_contact(customer):
    assert customer.say("do you sell in bulk to resellers").moves == ["hand_off", "ask_name"]
    customer.answer_all()
    assert customer.deals[0]["contact"]["email"] == "ana@example.com"


def test_a_new_request_before_the_contact_is_taken_and_both_get_the_contact(customer, shop):
    customer.say("I need a refund for AB12345", "it arrived broken", "yes")
    assert customer.say("can you also track my order please").move == "confirm"
    customer.say("yes")
    customer.answer_all()
    assert [deal["contact"]["name"] for deal in customer.deals] == ["Ana Souza"] * 2


def test_an_interrupted_task_is_taken_up_again(customer, shop):
    customer.say("I need a refund for AB12345", "it arrived broken", "also, track my order please")
    assert "come back to the other one" in customer.heard
    customer.say("yes")
    customer.answer_all()
    assert customer.say("yes").move == "confirm"
    assert "it arrived broken" in customer.heard
    customer.say("yes")
    assert [deal["task"] for deal in customer.deals] == ["track", "refund"]


def test_a_request_that_is_no_task_can_be_passed_on(customer):
    assert customer.say("I want to cancel my subscription").move == "offer_hand_off"
    customer.say("yes please")
    (note,) = customer.deals
    assert (note["kind"], note["details"]["opening"]) == (
        "hand_off",
        "I want to cancel my subscription",
    )


def test_card_details_are_not_stored_with_a_request(customer):
    card = "card 4111 1111 1111 1111 cvv 123"
    customer.say(f"I want a refund to my {card}")
    customer.answer_all(order_id="AB12345", problem=f"charged twice on {card}")
    customer.say("yes")
    details = customer.deals[0]["details"]
    assert details["opening"] == "I want a refund to my card [card] cvv [secret]"
    assert "1111" not in details["slots"]["problem"]
