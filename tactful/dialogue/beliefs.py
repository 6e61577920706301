"""Track what the customer believes over a conversation, and what they call fixed."""

from tactful.dialogue.message import Message
from tactful.dialogue.state import State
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


def track_stances(
    ontology: Ontology, state: State, message: Message, reading: Reading
) -> dict[str, bool]:
    """Returns the subjects that this message calls fixed (true) or flexible."""
    stances = list(message.stances)
    refuses = message.beliefs.get("inflexible", 0.0) >= _NOTICED and not reading.wishes
    if not stances and refuses and state.stage == "proposed":
        stances = [(None, True)]
    # "That can't change" is about what it came with, or was just proposed, or was just said.
    at_hand = list(reading.wishes) or state.asked or state.last_given
    stated = {
        ontology.subject_of(slot): fixed
        for subject, fixed in stances
        if subject is None
        for slot in at_hand
    }
    stated |= {s: fixed for s, fixed in stances if s is not None and ontology.slots_of(s)}
    state.stances |= stated
    return stated
