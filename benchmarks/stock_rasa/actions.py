"""The stock assistant's actions. They search and store with Tactful's code, so that the
comparison is of everything around that work."""

import uuid
from functools import cache

from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset, SlotSet

from tactful.catalog.search import Query, find_matches
from tactful.clock import today
from tactful.dialogue.assistant import Assistant
from tactful.ledger.deals import Deal
from tactful.project import Project

ASSISTANT = Assistant(Project())
SEARCHED = ("origin", "destination", "start_date", "nights", "adults", "budget", "rating")


@cache
def wish(slot, text):
    extractor = ASSISTANT.extractor
    reading = extractor.read(text, extractor.find(text), asked=[slot], known={}, today=today())
    return reading.wishes[slot]


class Search(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        wishes = {slot: wish(slot, tracker.get_slot(slot)) for slot in SEARCHED}
        offers = find_matches(ASSISTANT.catalog, Query(wishes, today()))
        dispatcher.utter_message(text="\n".join(f"{o.title}: {o.price / 100}" for o in offers))
        return [SlotSet("offer", [offers[0].item, offers[0].price])]


class Describe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        item, _ = tracker.get_slot("offer")
        dispatcher.utter_message(text=ASSISTANT.catalog.items([item])[item]["cabin"])
        return []


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        item, price = tracker.get_slot("offer")
        deal = Deal(uuid.uuid4().hex, "booking", tracker.sender_id, "trip", {}, {}, item, price)
        reference = ASSISTANT.deals.record(deal).reference
        dispatcher.utter_message(text=f"Your trip is booked. The reference is {reference}.")
        return [AllSlotsReset()]
