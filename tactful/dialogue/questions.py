"""What becomes of a question that was not answered, and of one the customer wants again."""

import re

from tactful.dialogue.agenda import open_slots
from tactful.dialogue.turn import SIDE_ACTS, SURE, Turn
from tactful.language.reading import Reading

_PATIENCE = 3
_OPENS_WITH_NO = re.compile(r"\W*(?:no|nope|nah|none)\W", re.IGNORECASE)


def follow_up(turn: Turn, reading: Reading, *, took_stance: bool) -> None:
    state, asked = turn.state, turn.asked
    given = reading.wishes.keys() | reading.waived | {doubt.slot for doubt in reading.doubts}
    is_question = asked and (state.stage in ("gathering", "closed") or asked[0] in state.reopened)
    if state.act in (*SIDE_ACTS, "change", "greet", "thank", "rest"):
        return
    if not is_question:
        _count_misunderstanding(turn, understood=bool(given or took_stance))
    elif any(doubt.slot in asked for doubt in reading.doubts):
        _fail(turn, asked[0], patience=_PATIENCE)
    elif not given.isdisjoint(asked) or not _still_open(turn, asked[0]):
        state.reopened = [slot for slot in state.reopened if slot not in asked]
        state.failures = 0
    elif given or took_stance:
        # They moved on: an optional question is not pressed, and an old value stands.
        declined = _OPENS_WITH_NO.match(turn.message.text)
        if asked[0] in state.reopened and state.has(asked[0]):
            state.settle(asked[0])
        elif (turn.is_optional(asked[0]) and (given or declined)) or _describes_place(turn, given):
            _pass_over(turn, asked[0])
    elif state.act != "complain" and not _only_vents(turn):
        _not_answered(turn, asked[0])


def waive_the_rest(turn: Turn) -> None:
    """ "Just show me what you have"."""
    agenda = turn.agenda
    if agenda and agenda.ends_in == "offer":
        for name in open_slots(agenda.required + agenda.optional, turn.state.settled()):
            if turn.can_waive(name):
                turn.state.waive(name)


def reopen_named_slot(turn: Turn) -> bool:
    """ "Can I change the dates?", or "the dates" when asked what to change."""
    state = turn.state
    objects = state.act == "deny" and state.stage == "confirming"
    if not (state.act == "change" or objects or state.changing) or state.act in SIDE_ACTS:
        return False
    name = None if turn.message.stances else slot_named(turn)
    if name:
        state.reopened, state.act = [name], "change"
        state.stances.pop(turn.ontology.subject_of(name), None)
    return name is not None


def slot_named(turn: Turn) -> str | None:
    """The slot that the message mentions by name. The longest mention wins."""
    ontology, task = turn.ontology, turn.state.task
    asked = [*(ontology.tasks[task].asked_slots if task else ()), *turn.contact_slots]
    labels = {slot: ontology.label(slot) for slot in asked}
    names = {label.split()[-1]: slot for slot, label in reversed(labels.items())}
    names |= {
        words: slots[0]
        for name, subject in ontology.subjects.items()
        if (slots := [slot for slot in ontology.slots_of(name) if slot in asked])
        for words in subject.words
    }
    names |= {words: slot for slot in asked for words in (slot.replace("_", " "), labels[slot])}
    text = turn.message.text
    said = [words for words in names if re.search(rf"\b{re.escape(words)}s?\b", text, re.I)]
    return names[max(said, key=len)] if said else None


def _describes_place(turn: Turn, given: set[str]) -> bool:
    """Asked where to, "a beach" leaves the place open."""
    slots, asked = turn.ontology.slots, turn.asked[0]
    only_choices = given and all(slots[s].type == "choice" and slots[s].filter for s in given)
    return bool(only_choices) and slots[asked].type == "place" and turn.can_waive(asked)


def _still_open(turn: Turn, name: str) -> bool:
    state = turn.state
    return name not in state.settled() or name in (*state.reopened, state.open_length)


def _not_answered(turn: Turn, name: str) -> None:
    state, slot = turn.state, turn.ontology.slots[name]
    declines = state.act in ("dont_care", "deny")
    if name in state.reopened and state.has(name) and state.act == "deny":
        state.settle(name)
        state.act = "inform"
        return
    if declines and turn.can_waive(name):
        _pass_over(turn, name)
        return
    if _fail(turn, name, patience=2 if declines or turn.is_optional(name) else _PATIENCE):
        return
    if declines:
        state.act = "ask_why"
        return
    if state.act == "request" and state.failures == 1:
        return  # "I'd like to book" after a hello is no failure to understand
    if state.act == "affirm" or state.failures > 1 or turn.is_optional(name):
        state.note(f"hint_{slot.type}", choices=list(slot.values))
    if state.act != "affirm" and (state.act != "out_of_scope" or _is_bare(turn)):
        state.act = "unclear"


def _fail(turn: Turn, name: str, *, patience: int) -> bool:
    """Count a failed answer. Returns whether that was the last try."""
    state = turn.state
    state.failures += 1
    # A request or a contact is still worth storing with a gap in it; a search cannot run.
    searches = turn.agenda and turn.agenda.ends_in == "offer" and state.stage != "closed"
    essential = searches and not turn.can_waive(name)
    if state.failures < (_PATIENCE if essential else patience):
        return False
    state.unread[name] = turn.message.text
    if essential:
        _give_up(turn)
    else:
        _pass_over(turn, name)
        state.note("passed_over")
    return True


def _only_vents(turn: Turn) -> bool:
    """A message that shows a state of mind was understood, although it answers nothing."""
    felt = any(p >= SURE for name, p in turn.message.beliefs.items() if name != "neutral")
    if vents := felt and turn.state.act not in ("deny", "dont_care", "affirm"):
        turn.state.act = "inform"
    return vents


def _is_bare(turn: Turn) -> bool:
    return len(turn.message.text.split()) <= 2


def _count_misunderstanding(turn: Turn, *, understood: bool) -> None:
    state = turn.state
    if state.act == "inform" and not understood and not state.focus:
        state.act = "unclear"
    state.failures = state.failures + 1 if state.act in ("unclear", "out_of_scope") else 0
    if state.failures >= _PATIENCE and state.task is None:
        _give_up(turn)
    elif state.failures >= _PATIENCE:
        state.act, state.failures = "ask_help", 0


def _pass_over(turn: Turn, name: str) -> None:
    state = turn.state
    for slot in turn.group_of(name):
        if slot == name or not state.has(slot):
            state.waive(slot)
    state.act, state.failures = "inform", 0


def _give_up(turn: Turn) -> None:
    turn.state.act, turn.state.failures = "ask_human", 0
    turn.state.note("hand_off_stuck")
