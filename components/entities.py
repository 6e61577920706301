"""Finds the words that give a slot's value. They stay as typed; Reason works out the values."""

import json
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.language.encoder import Encoder, Vectors
from tactful.language.extraction.extractor import Extractor
from tactful.ontology.schema import Ontology
from tactful.project import Project

from .fitted import FittedComponent

_FILE = "slots.json"
_WORDING_AND_SEARCH = {"ask", "why", "show", "filter", "change_cost"}


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True, model_from="SentenceEncoder"
)
class SlotExtractor(FittedComponent, EntityExtractorMixin):
    libraries = ()

    @staticmethod
    def settings(project: Project) -> Any:
        ontology = project.ontology
        slots = {
            name: slot.dict(by_alias=True, exclude=_WORDING_AND_SEARCH)
            for name, slot in ontology.slots.items()
        }
        # The order of slots settles ties, so it is part of the settings.
        read = {"locale": ontology.locale, "currency": ontology.currency, "slots": slots}
        return {"ontology": read, "order": list(slots), "vocabulary": project.vocabulary}

    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps(settings), encoding="utf-8")

    def restore(self, folder: Path, encoder: Encoder) -> None:
        settings = json.loads((folder / _FILE).read_bytes())
        ontology = Ontology.parse_obj({**settings["ontology"], "tasks": {}})
        self._extractor = Extractor(ontology, settings["vocabulary"])

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        found = [
            {"entity": entity.name, "start": entity.start, "end": entity.end, "value": entity.text}
            for entity in self._extractor.find(text)
        ]
        entities = [*message.get("entities", []), *self.add_extractor_name(found)]
        message.set("entities", entities, add_to_output=True)
