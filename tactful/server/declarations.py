"""What the ontology adds to a Rasa project's domain and training data."""

from typing import Any

from tactful.dialogue.agenda import agendas_of
from tactful.dialogue.choose import action_name, all_moves
from tactful.dialogue.names import APOLOGY, FLOW_STATE, REASON, STORE_FAILED
from tactful.dialogue.state import FIELDS
from tactful.dialogue.wording import Wording
from tactful.language.acts import ACTS, builtin_examples
from tactful.ontology.schema import Ontology


def moves_of(ontology: Ontology) -> list[str]:
    return all_moves(list(ontology.slots), agendas_of(ontology))


def apology_of(ontology: Ontology) -> str:
    return Wording(ontology).lines["apology"]


def domain_of(ontology: Ontology, kinds: tuple[str, ...]) -> dict[str, Any]:
    def slot(**mapping: str) -> dict[str, Any]:
        mappings = [{"type": "custom", **mapping}]
        return {"type": "any", "influence_conversation": False, "mappings": mappings}

    slots = {name: slot() for name in (*ontology.slots, *FIELDS, FLOW_STATE, STORE_FAILED)}
    return {
        "version": "3.1",
        "intents": [{intent: {"use_entities": []}} for intent in (*ACTS, *ontology.tasks)],
        "entities": sorted({*ontology.slots, *kinds}),
        # One mapping that names the action is enough to run it on every message.
        "slots": {**slots, "act": slot(action=REASON)},
        "actions": [REASON, *map(action_name, moves_of(ontology))],
        "responses": {APOLOGY: [{"text": apology_of(ontology)}]},
    }


def examples_of(ontology: Ontology) -> dict[str, list[str]]:
    openings = {
        name: task.examples or [ontology.task_label(name)] for name, task in ontology.tasks.items()
    }
    return {**builtin_examples(), **openings}
