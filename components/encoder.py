"""The first component: makes a message safe, and encodes it once for all the classifiers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.fingerprints import code_of, fingerprint
from tactful.language.encoder import DEFAULT_MODEL, Encoder, model_files, shared_encoder
from tactful.language.guard import MAX_CHARACTERS, readable

from .mistakes import as_rasa_error

VECTOR = "sentence_vector"


@dataclass(frozen=True)
class EncoderModel:
    """What Rasa hands to each component that shares the encoder."""

    name: str

    @property
    def encoder(self) -> Encoder:
        return shared_encoder(self.name)

    def fingerprint(self) -> str:
        with as_rasa_error():
            return fingerprint(None, [*model_files(self.name), *code_of(Path(__file__))])


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.MODEL_LOADER, DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER],
    is_trainable=False,
    model_from="SentenceEncoder",
)
class SentenceEncoder(GraphComponent):
    def __init__(self, model: EncoderModel) -> None:
        self._model = model

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"model": DEFAULT_MODEL}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SentenceEncoder":
        return cls(EncoderModel(config["model"]))

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return EncoderModel(config.get("model", DEFAULT_MODEL)).fingerprint()

    def provide(self) -> EncoderModel:
        return self._model

    def process_training_data(
        self, training_data: TrainingData, model: EncoderModel
    ) -> TrainingData:
        # Rasa cannot cache this output, so encoding here would be repeated for any refit.
        return training_data

    def process(self, messages: list[Message], model: EncoderModel) -> list[Message]:
        for message in messages:
            typed = message.get("text") or ""
            text = readable(typed)
            message.set("text", text, add_to_output=True)
            if len(typed) > MAX_CHARACTERS:
                message.set("too_long", True, add_to_output=True)
            if text:
                message.set(VECTOR, model.encoder.encode([text])[0])
        return messages
