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
_KINDS_OF_TYPE = {
    "count": ("party",),
    "date": ("date",),
    "duration": ("duration",),
    "money": ("money",),
}


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True, model_from="SentenceEncoder"
)
class BeliefClassifier(FittedComponent):
    data_files = ("language/data/beliefs.yml", "language/data/stance_cues.yml")

    @staticmethod
    def settings(project: Project) -> Any:
        ontology = project.ontology
        of_slot = {name: ontology.subject_of(name) for name in ontology.slots}
        # An entity that names only its kind belongs to the first slot of that type.
        of_kind = {
            kind: of_slot[name]
            for name, slot in reversed(ontology.slots.items())
            for kind in _KINDS_OF_TYPE.get(slot.type, ())
        }
        return {
            "examples": {name: belief.examples for name, belief in ontology.beliefs.items()},
            "words": {name: subject.words or [name] for name, subject in ontology.subjects.items()},
            "entities": {e: s for e, s in (of_kind | of_slot).items() if s in ontology.subjects},
        }

    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        BeliefModel.fit(settings["examples"], encoder).save(folder)
        StanceReader.fit(settings["words"], encoder).save(folder)
        (folder / _FILE).write_text(json.dumps(settings["entities"]), encoding="utf-8")

    def restore(self, folder: Path, encoder: Encoder) -> None:
        self._beliefs = BeliefModel.load(folder, encoder)
        self._stances = StanceReader.load(folder, encoder)
        self._subjects: dict[str, str] = json.loads((folder / _FILE).read_bytes())

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        beliefs = {
            name: round(float(p), 3) for name, p in self._beliefs.predict(text, vector).items()
        }
        spans = [
            (entity["start"], entity["end"], self._subjects[entity["entity"]])
            for entity in message.get("entities", [])
            if entity["entity"] in self._subjects
        ]
        stances = [[stance.subject, stance.fixed] for stance in self._stances.read(text, spans)]
        message.set("beliefs", beliefs, add_to_output=True)
        message.set("stances", stances, add_to_output=True)
