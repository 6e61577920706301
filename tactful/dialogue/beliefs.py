"""Track what the customer believes over a conversation, and what they call fixed."""

from tactful.dialogue.message import Message
from tactful.dialogue.state import State
from tactful.dialogue.turn import Turn
from tactful.language.reading import Reading
from tactful.ontology.schema import Ontology

_NOTICED = 0.5
_FORGOTTEN = 0.05
_STATED = 0.9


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
    refuses = message.beliefs.get("inflexible", 0.0) >= _NOTICED and not reading.wishes
    if not stances and refuses and state.stage == "proposed":
        stances = [(None, True)]
    # "That can't change" is about what it came with, or was just proposed, or was just said.
    at_hand = list(reading.wishes) or state.asked or state.last_given
    stated: dict[str, bool] = {}
    for subject, fixed in sorted(stances, key=lambda stance: stance[0] is not None):
        filled = [s for s, said in reading.sources.items() if any(e.name == subject for e in said)]
        slots = at_hand if subject is None else filled or ontology.slots_of(subject)
        stated |= {ontology.subject_of(slot): fixed for slot in slots}
    state.stances |= stated
    for subject, fixed in stated.items():
        # "My dates are flexible", with none given, answers the question about them.
        first = ontology.slots_of(subject)[0]
        if not (fixed or state.has(first) or first in reading.wishes) and turn.can_waive(first):
            reading.waived.add(first)
    return stated
