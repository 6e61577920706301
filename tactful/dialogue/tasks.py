"""Which task a conversation is in, and what a message means once its deal is stored."""

import re

from tactful.dialogue.questions import slot_named
from tactful.dialogue.turn import CONTACT_TYPES, SURE, Turn
from tactful.language.reading import Reading

# With no task under way, a message that is at all like an opening is taken for one.
_PLAUSIBLE = 0.12
_OPENING_WORDS = 4
_SMALL_TALK = 0.7
_ANOTHER = re.compile(
    r"\b(?:another|second|new|separate|next) (?!day|night|week|month|adult|child|one)|\bas well\b",
    re.I,
)
_AMENDS = re.compile(
    r"\b(?:change|move|switch|amend|modify|reschedule|instead|make it|add|upgrade|actually)\b", re.I
)
_MIGHT_OPEN = (
    "inform", "complain", "change", "ask_question", "out_of_scope", "unclear", "show_options",
    "select", "accept", "ask_alternative", "cancel", "greet", "ask_help",
)  # fmt: skip


def choose_task(turn: Turn) -> None:
    state, tasks = turn.state, turn.ontology.tasks
    _take_suggestion(turn)
    scores = {name: p for name, p in turn.message.intents.items() if name in tasks}
    best = max(scores, key=scores.__getitem__, default=None)
    idle = state.task is None or state.stage == "done"
    has_to_choose = len(tasks) > 1 or state.act in ("out_of_scope", "unclear")
    if best and idle and has_to_choose and scores[best] >= _PLAUSIBLE:
        about_deal = state.deals and state.act in ("cancel", "change", "inform")
        says_enough = len(turn.message.text.split()) >= _OPENING_WORDS or state.act == "inform"
        if state.act in _MIGHT_OPEN and says_enough and not (state.topic or about_deal):
            state.act = "request"
    if best and state.act == "request":
        switches = best != state.task and scores[best] >= SURE and not _answers(turn)
        amends = best == state.task and state.standing_deals() and _AMENDS.search(turn.message.text)
        if amends:
            state.act = "change"
        elif idle:
            begin(turn, best)
        elif switches:
            _interrupt(turn, best)
    elif state.task is None and len(tasks) == 1:
        state.task = next(iter(tasks))
    elif idle and len(tasks) > 1 and _is_beyond_us(turn):
        state.act, state.suggested, state.opening = "beyond", "hand_off", turn.message.text
    if not state.opening and state.act not in ("greet", "ask_human"):
        state.opening = turn.message.text


def _take_suggestion(turn: Turn) -> None:
    """The answer to "shall we go back to it?" or "shall I pass that on?"."""
    state = turn.state
    suggested, state.suggested = state.suggested, None
    agrees = state.act in ("affirm", "accept")
    if suggested == "resume":
        task, wishes = state.set_aside, state.set_aside_wishes
        state.set_aside, state.set_aside_wishes = None, {}
        if agrees and task in turn.ontology.tasks:
            begin(turn, task)
            state.wishes, state.act = state.wishes | wishes, "select"
            state.opening = turn.ontology.task_label(task)
    elif suggested == "hand_off" and agrees:
        state.reset(keep=("opening", "wishes", "beliefs", "rules"))
        state.act = "ask_human"


def _is_beyond_us(turn: Turn) -> bool:
    """A real request that is none of the tasks, as opposed to small talk or a slip."""
    state, message = turn.state, turn.message
    if state.topic or len(message.text.split()) < _OPENING_WORDS:
        return False
    if state.act == "cancel":
        return not turn.assistant.deals.open_for(turn.sender)
    if state.act == "out_of_scope":
        return message.confidence < _SMALL_TALK
    return state.act in ("unclear", "complain") or (
        not state.deals and state.act in ("change", "inform")
    )


def _interrupt(turn: Turn, task: str) -> None:
    state = turn.state
    unfinished = state.stage != "closed" and state.wishes and not _AMENDS.search(turn.message.text)
    earlier, wishes = state.task, dict(state.wishes)
    begin(turn, task)
    if unfinished:
        state.set_aside, state.set_aside_wishes = earlier, wishes
    state.note("switching", task=turn.ontology.task_label(task), first=bool(unfinished))


def begin(turn: Turn, task: str) -> None:
    """A new request keeps the details that are likely to hold still."""
    state, slots = turn.state, turn.ontology.slots
    again = task == state.task and bool(state.standing_deals())

    def holds(name: str) -> bool:
        slot = slots[name]
        if slot.type in CONTACT_TYPES or slot.change_cost == "never":
            return True
        if again:
            return slot.role in ("adults", "children")
        return task == state.task or slot.type not in ("text", "yes_no")

    wishes = {name: wish for name, wish in state.wishes.items() if holds(name)}
    kept = ("act", "topic", "beliefs", "rules", "notes", "set_aside", "set_aside_wishes")
    # A deal that still lacks its contact gets it along with the next one.
    unsigned = [{**deal, "earlier": True} for deal in state.deals if not deal.get("finished")]
    state.reset(keep=kept if again else (*kept, "window", "derived", "stances"))
    state.task, state.wishes, state.opening = task, wishes, turn.message.text
    state.deals = unsigned


def start_over(turn: Turn) -> None:
    state = turn.state
    standing = state.standing_deals()
    state.reset(keep=("act",))
    for deal in standing:
        state.note("deal_stands", reference=deal["reference"])


def after_closing(turn: Turn, reading: Reading, *, pointed: bool) -> bool:
    """What a message means once a deal is stored. Returns whether there is more to take."""
    state, contact = turn.state, turn.contact_slots
    gives_contact = not contact.isdisjoint(reading.wishes)
    if state.act in ("cancel", "ask_question") and not gives_contact and state.topic:
        return False
    named = slot_named(turn) if state.act == "change" else None
    differs = {n for n, wish in reading.wishes.items() if wish != state.wishes.get(n)} - contact
    only_choices = all(turn.ontology.slots[name].type == "choice" for name in differs)
    if only_choices and not _AMENDS.search(turn.message.text):
        differs = set()  # "can't wait for the beach" asks for no change
    if (gives_contact or named in contact) and state.deals and not differs:
        state.stage = "closed"
    elif state.task and state.act != "cancel" and (differs or pointed or state.act == "change"):
        return _take_up_again(turn, state.task)
    if state.stage == "closed":
        reading.wishes = {name: wish for name, wish in reading.wishes.items() if name in contact}
        reading.doubts = [doubt for doubt in reading.doubts if doubt.slot in contact]
        reading.waived = set()
        return state.act not in ("cancel", "ask_question") or gives_contact
    if state.task and state.act == "show_options":
        begin(turn, state.task)
        return True
    return False


def _take_up_again(turn: Turn, task: str) -> bool:
    """A stored deal is never edited: a change is a new deal that replaces it once confirmed."""
    state, standing = turn.state, turn.state.standing_deals()
    steps = turn.ontology.tasks[task].steps.values()
    if not standing or _ANOTHER.search(turn.message.text):
        begin(turn, task)
    elif any(step.webhook for step in steps):
        # What another system has done cannot be taken back from here.
        state.note("deal_stands", reference=standing[-1]["reference"])
        return False
    else:
        state.replacing, state.asked = standing[-1]["reference"], []
        state.stage = "offered" if state.offers else "gathering"
    return True


def _answers(turn: Turn) -> bool:
    """ "I want a refund" is an answer, not a new task, when asked what the matter is."""
    return bool(turn.asked) and not set(turn.asked).isdisjoint(turn.read().wishes)
