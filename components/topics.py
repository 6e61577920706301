"""Matches a question to the fact that answers it."""

from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.language.encoder import Encoder, Vectors
from tactful.language.topics import TopicMatcher
from tactful.project import Project

from .fitted import FittedComponent


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True, model_from="SentenceEncoder"
)
class FactMatcher(FittedComponent):
    data_files = ("language/data/topics.yml",)

    @staticmethod
    def settings(project: Project) -> Any:
        return {
            name: fact.questions for name, fact in project.ontology.facts.items() if fact.approved
        }

    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        TopicMatcher.fit(settings, encoder).save(folder)

    def restore(self, folder: Path, encoder: Encoder) -> None:
        self._matcher = TopicMatcher.load(folder, encoder)

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        message.set("topic", self._matcher.match(text, vector), add_to_output=True)
