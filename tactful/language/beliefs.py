"""What a message shows of the customer's state of mind (Chhabra et al. 2019, §4)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.language.classifier import Classifier
from tactful.language.encoder import Encoder, Vectors, shared_encoder
from tactful.language.wording import DATA, read_examples


@dataclass(frozen=True)
class BeliefModel:
    _declared: list[str]
    _classifier: Classifier
    _encoder: Encoder

    @classmethod
    def fit(cls, examples: Mapping[str, Sequence[str]], encoder: Encoder) -> "BeliefModel":
        known = read_examples(DATA / "beliefs.yml")
        for name, texts in examples.items():
            known.setdefault(name, []).extend(texts)
        texts = [text for group in known.values() for text in group]
        labels = [name for name, group in known.items() for _ in group]
        return cls(list(examples), Classifier.fit(texts, labels, encoder.encode(texts)), encoder)

    def predict(self, text: str, vector: Vectors) -> dict[str, float]:
        """Each declared belief's strength, from 0 to 1. Several can be strong at once."""
        shares = self._classifier.predict(text, vector)
        return {name: shares.get(name, 0.0) for name in self._declared}

    def save(self, folder: Path) -> None:
        self._classifier.save(folder / "beliefs.npz")
        (folder / "beliefs.json").write_text(json.dumps(self._declared))

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "BeliefModel":
        """`encoder` is the one it was fitted with; long messages are also read clause by clause."""
        declared = json.loads((folder / "beliefs.json").read_text())
        return cls(declared, Classifier.load(folder / "beliefs.npz"), encoder or shared_encoder())
