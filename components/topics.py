"""Matches a question to the fact that answers it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.language.encoder import Encoder, Vectors
from tactful.language.topics import TopicMatcher
from tactful.project import Project

from .encoder import EncoderModel
from .fitted import FittedComponent

_STATEMENTS = ("inform", "affirm", "deny", "select", "accept", "greet", "thank", "dont_care")
_PLAIN = 0.6


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True, model_from="SentenceEncoder"
)
class FactMatcher(FittedComponent):
    data_files = ("language/data/topics.yml",)
    _names: Sequence[str] = ()

    @staticmethod
    def settings(project: Project) -> Any:
        return {
            name: fact.questions for name, fact in project.ontology.facts.items() if fact.approved
        }

    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        TopicMatcher.fit(settings, encoder).save(folder)

    def restore(self, folder: Path, encoder: Encoder) -> None:
        self._matcher = TopicMatcher.load(folder, encoder)

    def process(  # type: ignore[override]
        self, messages: list[Message], model: EncoderModel, tracker: DialogueStateTracker
    ) -> list[Message]:
        offers = tracker.slots["offers"].value if "offers" in tracker.slots else None
        titles = [offer["title"] for offer in offers or ()]
        # Customers shorten a title to its first word, and often type it in lower case.
        self._names = [*titles, *(word for title in titles for word in title.split()[:1])]
        return super().process(messages, model)

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        intent = message.get("intent") or {}
        # Matching can cost more encoder passes, which a plain answer is spared.
        if "?" in text or intent.get("name") not in _STATEMENTS or intent["confidence"] < _PLAIN:
            topic = self._matcher.match(text, vector, self._names)
            message.set("topic", topic, add_to_output=True)
