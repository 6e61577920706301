import asyncio
import time


def test_a_turn_reads_no_more_as_the_conversation_grows_and_nothing_is_lost(customer, travel):
    store = travel.agent.tracker_store

    def events_read():
        return len(asyncio.run(store.retrieve(customer.sender)).events)

    texts = ["from Denver to Rome", *["make it 2 adults", "make it 3 adults"] * 20]
    customer.say(*texts[:5])
    early = events_read()
    customer.say(*texts[5:])
    assert events_read() <= early
    assert customer.last.slots == {"origin": "Denver", "destination": "Rome", "adults": 3}
    whole = asyncio.run(store.retrieve_full_tracker(customer.sender))
    assert [event.text for event in whole.events if event.type_name == "user"] == texts
    assert whole.get_slot("origin") == "Denver"


def test_interleaved_conversations_stay_apart(travel):
    cities = ["Rome", "Paris", "Lisbon", "Tokyo"]

    async def talk(city):
        await travel.send(f"apart-{city}", f"I want to go to {city}")
        return await travel.send(f"apart-{city}", "2 adults")

    async def everyone():
        return await asyncio.gather(*map(talk, cities))

    assert [turn.slots["destination"] for turn in asyncio.run(everyone())] == cities


def test_endpoints_can_ask_for_more_history(trained, customer_of):
    with (trained / "endpoints.yml").open("a") as endpoints:
        endpoints.write("  turns: 4\n")
    customer = customer_of(trained)
    customer.say(*["hello"] * 6)
    tracker = asyncio.run(customer.session.agent.tracker_store.retrieve(customer.sender))
    assert sum(event.type_name == "user" for event in tracker.events) == 4


def test_a_conversation_left_for_days_starts_afresh(customer, monkeypatch):
    customer.say("from Denver to Rome", "2 adults", "May 3")
    later = time.time() + 3 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert customer.say("I want to go to Paris", "3 adults", "hello").slots == {
        "destination": "Paris",
        "adults": 3,
    }
