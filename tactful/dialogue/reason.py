"""Reason: bring the state up to date with one message, before any move is chosen."""

import re

from tactful.clock import today
from tactful.dialogue import details, shopping
from tactful.dialogue.agenda import contact_groups, open_slots
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.beliefs import track_beliefs, track_stances
from tactful.dialogue.conclusions import apply_rules
from tactful.dialogue.message import Message
from tactful.dialogue.period import length_to_ask
from tactful.dialogue.state import State
from tactful.language.acts import act_of
from tactful.language.guard import MAX_CHARACTERS
from tactful.language.reading import Reading

_UNDERSTOOD = 0.25
_SURE = 0.55
# Acts that throw work away or end the conversation, so are not taken on a guess.
_DRASTIC = ("start_over", "cancel", "ask_human", "goodbye")
# Acts that are about the conversation itself, and no answer to the question at hand.
_META = (*_DRASTIC, "repeat", "ask_why", "ask_bot", "ask_help", "wait", "ask_question", "other")
_SHORT_WORDS = 8
_HEDGED = re.compile(r"\?|\b(?:but|if|unless|not|don'?t|wait|maybe|before|provided)\b", re.I)
_STORED = re.compile(r"\b(?:booking|reservation|order|request|reference|booked)\b", re.I)
_REFERENCE = re.compile(r"\b(?=[A-Z]*\d)[A-Z2-9]{8}\b|\b[B-DF-HJ-NP-TV-XZ]{8}\b")


def reason(assistant: Assistant, state: State, message: Message, sender: str) -> None:
    _Reasoning(assistant, state, message, sender).run()


class _Reasoning:
    def __init__(self, assistant: Assistant, state: State, message: Message, sender: str) -> None:
        self.assistant, self.ontology, self.catalog = (
            assistant,
            assistant.ontology,
            assistant.catalog,
        )
        self.state, self.message, self.sender = state, message, sender
        self.text = message.text

    def run(self) -> None:
        state = self.state
        self._open_turn()
        if self.message.too_long:
            state.note("too_long", limit=f"{MAX_CHARACTERS:,}")
        if state.stage == "cancelling" and self._settle_cancelling():
            return
        if state.act == "start_over":
            self._start_over()
        self._choose_task()
        track_beliefs(self.ontology, state, self.message)
        better_than = self._interpret() if self.text.strip() else []
        if state.act == "cancel":
            self._find_deal_to_cancel()
        apply_rules(self.assistant, state)
        if state.task and state.stage not in ("closed", "cancelling", "done"):
            state.open_length = length_to_ask(self.ontology, state)
            if self._ready_to_search():
                shopping.search(self.assistant, state, better_than=better_than)

    def _open_turn(self) -> None:
        state, message = self.state, self.message
        state.search, state.found, state.notes, state.queried = None, [], [], {}
        state.topic = message.topic if message.topic in self.ontology.facts else None
        # The author may have removed a slot or task since the last turn.
        state.wishes = {n: wish for n, wish in state.wishes.items() if n in self.ontology.slots}
        state.asked = [name for name in state.asked if name in self.ontology.slots]
        state.reopened = [name for name in state.reopened if name in self.ontology.slots]
        state.task = state.task if state.task in self.ontology.tasks else None
        state.act = act_of(message.intent, self.ontology.tasks)
        if message.confidence < (_SURE if state.act in _DRASTIC else _UNDERSTOOD):
            state.act = "unclear"
        if state.topic and state.act in ("unclear", "out_of_scope", "ask_help"):
            state.act = "ask_question"

    def _choose_task(self) -> None:
        state, tasks = self.state, self.ontology.tasks
        idle = state.task is None or state.stage == "done"
        scores = {name: p for name, p in self.message.intents.items() if name in tasks}
        best = max(scores, key=scores.__getitem__, default=None)
        if idle and best and len(tasks) > 1 and not state.topic and state.act not in _META[:-2]:
            opens = state.act not in ("greet", "thank", "deny", "affirm") and scores[best] >= 0.15
            state.act = "request" if opens else state.act
        if state.act == "request" and best and state.stage != "closed":
            answering = state.asked and self._read(self._asked()).wishes.keys() & self._asked()
            if idle or (best != state.task and scores[best] >= _SURE and not answering):
                self._begin(best)
        elif state.task is None and len(tasks) == 1:
            state.task = next(iter(tasks))

    def _begin(self, task: str) -> None:
        """A new request keeps the details that are likely to hold still."""
        state, slots = self.state, self.ontology.slots
        repeated = task == state.task and any(deal["kind"] != "hand_off" for deal in state.deals)
        wishes = {
            name: wish
            for name, wish in state.wishes.items()
            if slots[name].type in details.CONTACT_TYPES
            or slots[name].change_cost == "never"
            or slots[name].role in ("adults", "children")
            or not (repeated or (task != state.task and slots[name].type in ("text", "yes_no")))
        }
        kept = ("act", "topic", "beliefs", "rules", "notes")
        state.reset(keep=kept if repeated else (*kept, "window", "derived", "stances"))
        state.task, state.wishes = task, wishes

    def _start_over(self) -> None:
        state = self.state
        standing = [deal["reference"] for deal in state.deals if deal["kind"] != "hand_off"]
        state.reset(keep=("act",))
        for reference in standing:
            state.note("deal_stands", reference=reference)

    def _interpret(self) -> list[shopping.Offer]:
        """Returns the offers that the customer asked us to beat, if any."""
        state = self.state
        pointed = False
        if self.catalog and state.offers:
            self.message, pointed = shopping.take_mentions(self.catalog, state, self.message)
        asked = self._asked()
        reading = self._read(asked)
        if (
            self.catalog
            and state.offers
            and (state.stage != "closed" or state.act == "ask_question")
        ):
            if state.stage != "done" or state.act == "ask_question":
                described = shopping.take_description(
                    self.catalog, state, self.message, reading, named=pointed
                )
                pointed = pointed or described
        if state.stage in ("closed", "done") and not self._after_closing(reading):
            return []
        better = self.catalog and shopping.wants_better(self.catalog, reading)
        better_than = list(state.offers) if better else []
        stances = track_stances(self.ontology, state, self.message, reading)
        changed = details.take_details(self.assistant, state, reading)
        informs = bool(reading.wishes or reading.waived or reading.doubts or stances)
        self._take_stances(stances)
        self._settle_act(informs=informs, pointed=pointed)
        if changed - self._contact_slots() or better:
            state.passed_over, state.declined = [], []
            state.answered = None
            state.stage = "gathering" if state.stage == "confirming" else state.stage
            state.chosen = None
        elif stances and state.stage in ("proposed", "stuck"):
            state.answered = None
        elif state.stage == "confirming" and self._agrees(reading):
            state.act = "agree"
        elif not self._reopen_named_slot() and state.offers and state.stage != "closed":
            if informs and state.stage == "proposed" and state.act == "inform" and not pointed:
                state.act = "deny" if reading.wishes.keys() & set(state.asked) else state.act
            shopping.react_to_offers(state, pointed=pointed)
        self._follow_up(asked, reading, informs=informs)
        return better_than

    def _asked(self) -> list[str]:
        state = self.state
        agenda = self.assistant.agendas.get(state.task or "")
        contact = contact_groups(self.assistant.agendas, state.task)
        groups = [*contact, *(agenda.required + agenda.optional if agenda else ())]
        partners = [slot for group in groups if set(group) & set(state.asked) for slot in group]
        return list(dict.fromkeys([*state.asked, *partners]))

    def _read(self, asked: list[str]) -> Reading:
        state, message = self.state, self.message
        # Anything passes for a name or a description, so "why do you ask?" must be kept from them.
        takes_anything = asked and self.ontology.slots[asked[0]].type in ("text", "name", "place")
        short = len(message.text.split()) <= _SHORT_WORDS
        off_topic = state.act in (*_META, "dont_care") and message.confidence >= _SURE and short
        in_task = self.ontology.tasks[state.task].asked_slots if state.task else []
        elsewhere = {slot for task in self.ontology.tasks.values() for slot in task.asked_slots}
        foreign = (
            elsewhere - set(in_task) - set(asked) - self._contact_slots() if state.task else ()
        )
        return self.assistant.extractor.read(
            message.text,
            message.entities,
            asked=() if takes_anything and off_topic else asked,
            known=state.wishes,
            today=today(),
            slots=[name for name in self.ontology.slots if name not in foreign],
        )

    def _contact_slots(self) -> set[str]:
        groups = contact_groups(self.assistant.agendas, self.state.task)
        return {slot for group in groups for slot in group}

    def _after_closing(self, reading: Reading) -> bool:
        """Returns whether there is more to take from the message. A stored deal never changes."""
        state, contact = self.state, self._contact_slots()
        named = (
            details.slot_named(self.assistant, state, self.text) if state.act == "change" else None
        )
        other = (reading.wishes.keys() | reading.waived) - contact
        if state.act in ("cancel", "ask_question") and not reading.wishes.keys() & contact:
            return False
        standing = [deal for deal in state.deals if deal["kind"] != "hand_off"]
        corrects_contact = named in contact or reading.wishes.keys() & contact
        if state.stage == "done" and state.deals and corrects_contact and not other:
            state.stage = "closed"
        if standing and (other or (state.act == "change" and named not in contact)):
            if state.stage == "done" or not corrects_contact:
                state.note("deal_stands", reference=standing[-1]["reference"])
        if state.stage == "closed":
            reading.wishes = {name: w for name, w in reading.wishes.items() if name in contact}
            reading.doubts = [doubt for doubt in reading.doubts if doubt.slot in contact]
            reading.waived = set()
            return True
        if state.task and len(self.ontology.tasks) == 1 and (other or state.act == "show_options"):
            self._begin(state.task)
            return True
        return state.task is not None and not state.deals and bool(reading.wishes)

    def _take_stances(self, stances: dict[str, bool]) -> None:
        """ "My dates are flexible", with none given yet, answers the question about them."""
        for subject, fixed in stances.items():
            slots = self.ontology.slots_of(subject)
            if not fixed and not self.state.has(slots[0]):
                if details.can_waive(self.assistant, self.state, slots[0]):
                    details.waive(self.state, slots[0])

    def _settle_act(self, *, informs: bool, pointed: bool) -> None:
        """Details outweigh the classifier: a message that gives some is no farewell."""
        state = self.state
        if state.act == "ask_question":
            answerable = state.topic or state.queried or pointed
            state.act = "inform" if informs and not answerable else state.act
        elif informs:
            keeps = ("request", "greet", "start_over", "other", "affirm", "accept", "ask_human")
            state.act = state.act if state.act in keeps else "inform"
        elif state.act == "show_options" and state.task and not state.offers:
            agenda = self.assistant.agendas[state.task]
            for name in open_slots(agenda.required + agenda.optional, self._settled()):
                if agenda.ends_in == "offer" and details.can_waive(self.assistant, state, name):
                    details.waive(state, name)

    def _agrees(self, reading: Reading) -> bool:
        """A clear yes to the terms that were read back, with no condition and no other offer."""
        state = self.state
        yes = sum(self.message.intents.get(intent, 0.0) for intent in ("affirm", "accept"))
        same_offer = not state.focus or [state.offers[i] for i in state.focus] == [state.chosen]
        hedged = _HEDGED.search(re.sub(r"(?i)why not|can'?t wait|don'?t mind", "", self.text))
        return yes >= _SURE and same_offer and not (hedged or reading.doubts or state.reopened)

    def _reopen_named_slot(self) -> bool:
        state = self.state
        after_prompt = not state.asked and state.stage != "gathering" and not state.chosen
        if state.act != "change" and not (after_prompt and state.act in ("inform", "unclear")):
            if not (state.act == "deny" and state.stage == "confirming"):
                return False
        name = details.slot_named(self.assistant, state, self.text)
        if name is None or self.message.stances:
            return False
        state.reopened, state.act = [name], "change"
        state.stances.pop(self.ontology.subject_of(name), None)
        return True

    def _follow_up(self, asked: list[str], reading: Reading, *, informs: bool) -> None:
        state = self.state
        name = next(iter(state.asked), None)
        is_question = name and (state.stage in ("gathering", "closed") or name in state.reopened)
        doubted = any(doubt.slot in asked for doubt in reading.doubts)
        if not name or not is_question or state.act in (*_META, "change", "greet", "thank"):
            state.failures = 0 if informs else state.failures
            if state.act == "inform" and not informs and not state.focus:
                state.act = "unclear"
        elif doubted or (
            informs and not (reading.wishes or reading.waived) and not self._declines()
        ):
            return
        elif (reading.wishes.keys() | reading.waived) & set(asked) or (
            name in self._settled() and name not in state.reopened and name != state.open_length
        ):
            state.reopened = [slot for slot in state.reopened if slot not in asked]
            state.failures = 0
        elif state.act not in ("complain", "request") or informs:
            details.handle_unanswered(self.assistant, state, name, gave_other=informs)

    def _declines(self) -> bool:
        return bool(re.match(r"(?i)\W*(?:no|nope|nah|none)\W", self.text))

    def _settled(self) -> set[str]:
        state = self.state
        return {*filter(state.has, state.wishes), *state.waived, *state.skipped}

    def _ready_to_search(self) -> bool:
        state = self.state
        agenda = self.assistant.agendas[state.task or ""]
        if agenda.ends_in != "offer":
            return False
        if open_slots(agenda.required, self._settled()) or state.open_length:
            shopping.withdraw_offers(state)
            return False
        return not state.reopened

    def _find_deal_to_cancel(self) -> None:
        state = self.state
        reference = _REFERENCE.search(self.text.upper())
        under_way = state.stage not in ("closed", "done") and state.wishes
        if under_way and not reference and not _STORED.search(self.text):
            return
        deal = self.assistant.deals.open_for(self.sender, reference[0] if reference else None)
        if deal:
            title = deal.details.get("title")
            state.cancelling = {"reference": deal.reference, "title": title, "stage": state.stage}
            state.stage = "cancelling"

    def _settle_cancelling(self) -> bool:
        state = self.state
        assert state.cancelling
        yes = sum(self.message.intents.get(intent, 0.0) for intent in ("affirm", "cancel"))
        if yes >= _SURE and not _HEDGED.search(self.text) and not re.match(r"(?i)\W*n", self.text):
            state.act = "agree"
        elif state.act not in ("unclear", "ask_question", "repeat", "wait", "ask_why"):
            state.note("kept", reference=state.cancelling["reference"])
            state.stage, state.cancelling = state.cancelling["stage"], None
            if state.act not in ("deny", "cancel", "affirm"):
                return False
            state.act = "inform"
        return True
