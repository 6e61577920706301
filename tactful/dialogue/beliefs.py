"""Track what the customer believes over a conversation, and what they call fixed."""

import re

from tactful.dialogue.message import Message
from tactful.dialogue.questions import slot_named
from tactful.dialogue.state import State
from tactful.dialogue.turn import Turn
from tactful.language.reading import Reading, Wish
from tactful.ontology.schema import Ontology

_NOTICED = 0.5
_FORGOTTEN = 0.05
_STATED = 0.9
_ECHO = re.compile(
    r"\b(?:too|as well|also|either|neither|likewise)\W*$"
    r"|^\W*(?:and |oh and )?(?:same|ditto|so (?:is|are)|nor|neither|that goes for)\b"
    r"|^\W*and the \w+\W*$",
    re.IGNORECASE,
)


def track_beliefs(ontology: Ontology, state: State, message: Message) -> None:
    evidence = {name: p for name, p in message.beliefs.items() if p >= _NOTICED}
    for _, fixed in message.stances:
        evidence.pop("neutral", None)
        evidence["inflexible" if fixed else "flexible"] = _STATED
    strengths = {}
    for name, belief in ontology.beliefs.items():
        kept = state.beliefs.get(name, 0.0) * (1 - belief.fade)
        kept *= 1 - evidence.get(belief.opposite, 0.0)
        strengths[name] = min(1.0, kept + evidence.get(name, 0.0) * belief.weight)
    state.beliefs = {name: round(s, 3) for name, s in strengths.items() if s >= _FORGOTTEN}


def track_stances(turn: Turn, reading: Reading) -> dict[str, bool]:
    """Returns the subjects that this message calls fixed (true) or flexible."""
    ontology, state, message = turn.ontology, turn.state, turn.message
    stances = list(message.stances)
    if not stances and state.stances and _ECHO.search(message.text) and not reading.wishes:
        # "The budget too" says of it what was last said of something else.
        last = list(state.stances.values())[-1]
        stances = [(ontology.subject_of(name), last) for name in filter(None, [slot_named(turn)])]
    given = {ontology.subject_of(name) for name in reading.wishes}
    pressed = state.stage in ("proposed", "stuck")
    if not stances and message.beliefs.get("inflexible", 0.0) >= _NOTICED:
        stances = [(None, True)] if len(given) == 1 or (pressed and not given) else []
    if pressed and not stances:
        # Giving a limit or a date again, when nothing matched, is insisting on it.
        stances = [
            (name, True)
            for name, wish in reading.wishes.items()
            if wish.values == state.wishes.get(name, Wish()).values
            if ontology.slots[name].type in ("money", "date") or name in state.asked
        ]
    # "That can't change" is about what it came with, or was just proposed, or was just said.
    at_hand = list(reading.wishes) or state.asked or state.last_given
    bare_place = any(entity.name == "place" for entity in message.entities)
    stated: dict[str, bool] = {}
    for subject, fixed in sorted(stances, key=lambda stance: stance[0] is not None):
        if subject is None and reading.waived:
            continue  # "ignore the budget" sounds stern, but fixes nothing
        slots = at_hand if subject is None else ontology.slots_of(subject)
        if subject and bare_place and any(ontology.slots[s].type == "place" for s in slots):
            # Only now is it known whether "it has to be Denver" was where from or where to.
            slots = [s for s in reading.wishes if ontology.slots[s].type == "place"] or slots
        stated |= {ontology.subject_of(slot): fixed for slot in slots}
    # There is nothing to hold fixed about a limit that was just lifted.
    lifted = {ontology.subject_of(name) for name in reading.waived}
    stated = {
        subject: fixed for subject, fixed in stated.items() if not fixed or subject not in lifted
    }
    kept = {s: fixed for s, fixed in state.stances.items() if s not in (*stated, *lifted)}
    state.stances = kept | stated
    relaxed = {subject for subject, fixed in stated.items() if not fixed}
    if any(ontology.subject_of(name) in relaxed for name in state.declined):
        state.declined, state.passed_over = [], []
    for subject, fixed in stated.items():
        # "My dates are flexible", with none given, answers the question about them.
        first = ontology.slots_of(subject)[0]
        if not (fixed or state.has(first) or first in reading.wishes) and turn.can_waive(first):
            reading.waived.add(first)
    return stated
