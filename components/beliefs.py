"""Classifies what the customer believes, and what they call fixed or flexible."""

import json
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.language.beliefs import BeliefModel
from tactful.language.encoder import Encoder, Vectors
from tactful.language.stances import StanceReader
from tactful.project import Project

from .fitted import FittedComponent

_FILE = "subjects_of_entities.json"
_TYPED = ("place", "money", "date", "duration")


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True, model_from="SentenceEncoder"
)
class BeliefClassifier(FittedComponent):
    data_files = ("language/data/beliefs.yml", "language/data/stance_cues.yml")

    @staticmethod
    def settings(project: Project) -> Any:
        ontology = project.ontology
        # An entity that names only its kind stands for the likeliest such slot.
        slots = reversed(ontology.slots.items())
        named: dict[str, str] = {s.type: name for name, s in slots if s.type in _TYPED}
        by_role = {"party": ontology.slot_with("adults"), "place": ontology.slot_with("to")}
        named |= {kind: name for kind, name in by_role.items() if name}
        named |= {name: name for name in ontology.slots}
        return {
            "subjects": {entity: ontology.subject_of(slot) for entity, slot in named.items()},
            "examples": {name: belief.examples for name, belief in ontology.beliefs.items()},
            "words": {name: subject.words or [name] for name, subject in ontology.subjects.items()},
        }

    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        BeliefModel.fit(settings["examples"], encoder).save(folder)
        StanceReader.fit(settings["words"], encoder).save(folder)
        (folder / _FILE).write_text(json.dumps(settings["subjects"]), encoding="utf-8")

    def restore(self, folder: Path, encoder: Encoder) -> None:
        self._beliefs = BeliefModel.load(folder, encoder)
        self._stances = StanceReader.load(folder, encoder)
        self._subjects: dict[str, str] = json.loads((folder / _FILE).read_bytes())

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        beliefs = {
            name: round(float(p), 3) for name, p in self._beliefs.predict(text, vector).items()
        }
        spans = [
            (each["start"], each["end"], self._subjects[each["entity"]])
            for each in message.get("entities", [])
            if each["entity"] in self._subjects
        ]
        stances = [[each.subject, each.fixed] for each in self._stances.read(text, spans, vector)]
        message.set("beliefs", beliefs, add_to_output=True)
        message.set("stances", stances, add_to_output=True)
