"""Which intent a message has."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.language.classifier import Classifier
from tactful.language.encoder import Vectors

_FILE = "intents.npz"


@dataclass(frozen=True)
class IntentModel:
    _classifier: Classifier

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Sequence[str], vectors: Vectors) -> "IntentModel":
        return cls(Classifier.fit(texts, labels, vectors))

    def predict(self, text: str, vector: Vectors) -> list[tuple[str, float]]:
        """Every intent with its probability, best first."""
        shares = self._classifier.predict(text, vector)
        return sorted(shares.items(), key=lambda pair: -pair[1])

    def save(self, folder: Path) -> None:
        self._classifier.save(folder / _FILE)

    @classmethod
    def load(cls, folder: Path) -> "IntentModel":
        return cls(Classifier.load(folder / _FILE))
