"""Classifies a message's intent, and with it the dialog act."""

from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.language.encoder import Encoder, Vectors
from tactful.language.intents import IntentModel

from .fitted import FittedComponent

_RANKED = 6


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True, model_from="SentenceEncoder"
)
class ActClassifier(FittedComponent, IntentClassifier):
    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        texts = [example.get("text") for example in examples.intent_examples]
        labels = [example.get("intent") for example in examples.intent_examples]
        IntentModel.fit(texts, labels, encoder.encode(texts)).save(folder)

    def restore(self, folder: Path, encoder: Encoder) -> None:
        self._model = IntentModel.load(folder)

    def annotate(self, message: Message, text: str, vector: Vectors) -> None:
        ranking = [
            {"name": name, "confidence": round(float(probability), 4)}
            for name, probability in self._model.predict(text, vector)[:_RANKED]
        ]
        message.set("intent", dict(ranking[0]), add_to_output=True)
        message.set("intent_ranking", ranking, add_to_output=True)
