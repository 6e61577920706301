"""What the trainable NLU components share: fitting, saving, loading and fingerprints."""

import inspect
from abc import abstractmethod
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from tactful.fingerprints import code_of, engine_files, fingerprint
from tactful.language.encoder import Encoder, Vectors, shared_encoder
from tactful.project import Project, current_project

from .encoder import VECTOR, EncoderModel
from .mistakes import as_rasa_error

_ENCODER_FILE = "encoder.txt"


class FittedComponent(GraphComponent):
    # The engine's data files and the libraries that fitting reads, beside the code it imports.
    data_files: ClassVar[tuple[str, ...]] = ()
    libraries: ClassVar[tuple[str, ...]] = ("numpy", "onnxruntime", "scipy")

    def __init__(self, model_storage: ModelStorage, resource: Resource) -> None:
        self._model_storage, self._resource = model_storage, resource

    @staticmethod
    def settings(project: Project) -> Any:
        """All that the component reads of the project. `fit` is given this and no more."""
        return None

    @abstractmethod
    def fit(self, settings: Any, examples: TrainingData, encoder: Encoder, folder: Path) -> None:
        """Fit, and save into the folder."""

    @abstractmethod
    def restore(self, folder: Path, encoder: Encoder) -> None:
        """Read all of it now: Rasa deletes the folder once the model is loaded."""

    @abstractmethod
    def annotate(self, message: Message, text: str, vector: Vectors) -> None: ...

    @classmethod
    def sources(cls) -> set[Path]:
        return {*code_of(Path(inspect.getfile(cls))), *engine_files(*cls.data_files)}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with as_rasa_error():
            settings = cls.settings(current_project())
        return fingerprint([settings, list(map(version, cls.libraries))], cls.sources())

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> GraphComponent:
        component = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder, as_rasa_error():
            encoder = shared_encoder((folder / _ENCODER_FILE).read_text(encoding="utf-8"))
            component.restore(folder, encoder)
        return component

    def train(self, training_data: TrainingData, model: EncoderModel) -> Resource:
        with self._model_storage.write_to(self._resource) as folder, as_rasa_error():
            (folder / _ENCODER_FILE).write_text(model.name, encoding="utf-8")
            self.fit(self.settings(current_project()), training_data, model.encoder, folder)
        return self._resource

    def process(self, messages: list[Message], model: EncoderModel) -> list[Message]:
        for message in messages:
            if text := message.get("text"):
                self.annotate(message, text, message.get(VECTOR))
        return messages
