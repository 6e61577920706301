"""Which of the ontology's facts a question asks about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tactful.language.encoder import Encoder, Vectors, shared_encoder


@dataclass(frozen=True)
class TopicMatcher:
    _facts: list[str]
    _vectors: Vectors
    _encoder: Encoder

    @classmethod
    def fit(cls, questions: Mapping[str, Sequence[str]], encoder: Encoder) -> "TopicMatcher":
        facts = [fact for fact, group in questions.items() for _ in group]
        texts = [text for group in questions.values() for text in group]
        return cls(facts, encoder.encode(texts), encoder)

    def match(self, text: str, vector: Vectors) -> str | None:
        if not self._facts:
            return None
        cosines = self._vectors @ vector
        return self._facts[cosines.argmax()] if cosines.max() > 0.6 else None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(folder / "topics.npz", facts=self._facts, vectors=self._vectors)

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "TopicMatcher":
        """`encoder` is the one it was fitted with; a question is read again without its names."""
        with np.load(folder / "topics.npz") as saved:
            return cls(saved["facts"].tolist(), saved["vectors"], encoder or shared_encoder())
