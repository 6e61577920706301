"""Which task a conversation is in, and what a message means once its deal is stored."""

from tactful.dialogue.questions import slot_named
from tactful.dialogue.turn import CONTACT_TYPES, SURE, Turn
from tactful.language.reading import Reading

# With no task under way, a message that is at all like an opening is taken for one.
_PLAUSIBLE = 0.12
_OPENING_WORDS = 4
_MIGHT_OPEN = (
    "inform", "complain", "change", "ask_question", "out_of_scope", "unclear", "show_options",
    "select", "accept", "ask_alternative", "cancel", "greet", "ask_help",
)  # fmt: skip


def choose_task(turn: Turn) -> None:
    state, tasks = turn.state, turn.ontology.tasks
    scores = {name: p for name, p in turn.message.intents.items() if name in tasks}
    best = max(scores, key=scores.__getitem__, default=None)
    idle = state.task is None or state.stage == "done"
    if best and idle and len(tasks) > 1 and scores[best] >= _PLAUSIBLE:
        about_deal = state.deals and state.act in ("cancel", "change", "inform")
        says_enough = len(turn.message.text.split()) >= _OPENING_WORDS or state.act == "inform"
        if state.act in _MIGHT_OPEN and says_enough and not (state.topic or about_deal):
            state.act = "request"
    if best and state.act == "request" and state.stage != "closed":
        switches = best != state.task and scores[best] >= SURE and not _answers(turn)
        if idle or switches:
            begin(turn, best)
    elif state.task is None and len(tasks) == 1:
        state.task = next(iter(tasks))
    if not state.opening and state.act not in ("greet", "ask_human"):
        state.opening = turn.message.text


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
    kept = ("act", "topic", "beliefs", "rules", "notes")
    state.reset(keep=kept if again else (*kept, "window", "derived", "stances"))
    state.task, state.wishes, state.opening = task, wishes, turn.message.text


def start_over(turn: Turn) -> None:
    state = turn.state
    standing = state.standing_deals()
    state.reset(keep=("act",))
    for deal in standing:
        state.note("deal_stands", reference=deal["reference"])


def after_closing(turn: Turn, reading: Reading) -> bool:
    """Of a stored deal only the contact can change. Returns whether there is more to take."""
    state, contact = turn.state, turn.contact_slots
    gives_contact = not contact.isdisjoint(reading.wishes)
    if state.act in ("cancel", "ask_question") and not gives_contact:
        return False
    named = slot_named(turn) if state.act == "change" else None
    about_contact = gives_contact or named in contact
    gives_other = bool((reading.wishes.keys() | reading.waived) - contact)
    if state.deals and about_contact and not gives_other:
        state.stage = "closed"
    wants_change = gives_other or state.act == "change"
    if wants_change and not about_contact and (standing := state.standing_deals()):
        state.note("deal_stands", reference=standing[-1]["reference"])
    if state.stage == "closed":
        reading.wishes = {name: wish for name, wish in reading.wishes.items() if name in contact}
        reading.doubts = [doubt for doubt in reading.doubts if doubt.slot in contact]
        reading.waived = set()
        return True
    searches = turn.agenda and turn.agenda.ends_in == "offer"
    resumes = searches or len(turn.ontology.tasks) == 1
    if state.task and resumes and (gives_other or state.act == "show_options"):
        begin(turn, state.task)
        return True
    return False


def _answers(turn: Turn) -> bool:
    """ "I want a refund" is an answer, not a new task, when asked what the matter is."""
    return bool(turn.asked) and not set(turn.asked).isdisjoint(turn.read().wishes)
