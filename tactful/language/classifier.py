"""Kernel ridge regression over a message's vector and its wording.

The vector knows what a message is about but hardly notices "not"; the wording does. Ridge
regression has a closed form, so fitting is quick and deterministic, and it gives every example's
leave-one-out score for free, from which the probabilities are calibrated.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tactful.language.encoder import Vectors
from tactful.language.wording import NEGATIONS, words

_ENDS_NEGATION = {",", ".", ";", "!", "?", "but"}
_LETTERS_WEIGHT = 0.35
_SHARPNESS = 2.0
_RIDGE = 0.15
_SMALL_BOOST = 0.42
# Fitting is cubic in this number, and more examples of a large label add little.
MAX_EXAMPLES = 5000


def _features(text: str) -> dict[str, float]:
    tokens = ["0" if word[0].isdigit() else word for word in words(text)]
    spoken = [token for token in tokens if token not in ".,!;:"]
    features = dict.fromkeys((f"{a} {b}" for a, b in pairwise(["^", *spoken, "^"])), 0.7)
    negated = False
    for token in tokens:
        negated = negated and token not in _ENDS_NEGATION
        if token not in ".,!;:":
            features[f"-{token}" if negated else token] = 1.0
            # Runs of letters survive typos and inflection.
            padded = f"_{token}_"
            for start in range(len(token)):
                features[f"#{padded[start : start + 3]}"] = _LETTERS_WEIGHT
        negated = negated or token in NEGATIONS
    return features


def _closeness(cosines: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (cosines - 1))


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: NDArray[np.float32] = powers / powers.sum(axis=-1, keepdims=True)
    return shares


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    vocabulary: dict[str, int]
    rarity: NDArray[np.float32]
    wording_weights: NDArray[np.float32]
    examples: Vectors
    example_weights: NDArray[np.float32]

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Sequence[str], vectors: Vectors) -> "Classifier":
        from scipy.linalg import lapack
        from scipy.sparse import csr_matrix

        kept = _thinned(labels)
        texts, labels = [texts[at] for at in kept], [labels[at] for at in kept]
        names, classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        rows = [_features(text) for text in texts]
        counts = Counter(feature for row in rows for feature in row)
        vocabulary = {feature: column for column, feature in enumerate(counts)}
        rarity = np.sqrt(1 + np.log(len(rows) / np.array(list(counts.values()))))
        weighed = [_weigh(row, vocabulary, rarity) for row in rows]
        wording = csr_matrix(
            (
                np.concatenate([values for _, values in weighed]),
                np.concatenate([columns for columns, _ in weighed]),
                np.cumsum([0, *map(len, rows)]),
            ),
            shape=(len(rows), len(vocabulary)),
            dtype=np.float32,
        )
        examples = np.asarray(vectors, dtype=np.float32)[kept]
        kernel = _closeness(examples @ examples.T)
        kernel += (wording @ wording.T).toarray()
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        # With kernel = L L', its inverse is root' root.
        root = lapack.strtri(np.linalg.cholesky(kernel), lower=True)[0]
        truth = np.eye(len(names), dtype=np.float32)[classes]
        # A label with few examples claims little ground around them, unless they count for more.
        targets = (
            truth * np.maximum(1, np.median(sizes) / 2 / sizes).astype(np.float32) ** _SMALL_BOOST
        )
        weights = root.T @ (root @ targets)
        left_out = targets - weights / (root**2).sum(axis=0)[:, None]
        weights *= _calibrated_scale(left_out, classes)
        return cls(
            names.tolist(),
            vocabulary,
            rarity.astype(np.float32),
            wording.T @ weights,
            examples,
            weights,
        )

    def predict(self, text: str, vector: Vectors) -> dict[str, float]:
        columns, values = _weigh(_features(text), self.vocabulary, self.rarity)
        scores = _closeness(self.examples @ np.asarray(vector, np.float32)) @ self.example_weights
        scores += values @ self.wording_weights[columns]
        return dict(zip(self.labels, _softmax(scores).tolist(), strict=True))

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        np.savez(file, **{**vars(self), "vocabulary": list(self.vocabulary)})

    @classmethod
    def load(cls, file: Path) -> "Classifier":
        with np.load(file) as saved:
            arrays = dict(saved)
        features = arrays.pop("vocabulary").tolist()
        vocabulary = {feature: column for column, feature in enumerate(features)}
        return cls(arrays.pop("labels").tolist(), vocabulary, **arrays)


def _thinned(labels: Sequence[str]) -> list[int]:
    """The places of at most MAX_EXAMPLES examples, dropping from the largest labels only."""
    seen: Counter[str] = Counter()
    ranks = {}
    # Shuffled, so that the examples listed last are no likelier to go.
    for at in np.random.RandomState(0).permutation(len(labels)).tolist():
        seen[labels[at]] += 1
        ranks[at] = seen[labels[at]]
    return sorted(sorted(ranks, key=ranks.__getitem__)[:MAX_EXAMPLES])


def _weigh(
    features: dict[str, float], vocabulary: dict[str, int], rarity: NDArray[np.float32]
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    known = [feature for feature in features if feature in vocabulary]
    columns = np.array([vocabulary[feature] for feature in known], dtype=np.intp)
    values = np.array([features[feature] for feature in known], dtype=np.float32) * rarity[columns]
    # Unknown words count towards the length: one familiar word among many must not decide.
    unknown = sum(weight**2 for feature, weight in features.items() if feature not in vocabulary)
    return columns, values / np.sqrt(values @ values + unknown * rarity.max() ** 2)


def _calibrated_scale(left_out: NDArray[np.float32], classes: NDArray[np.intp]) -> float:
    """The factor that makes scores likeliest as logits."""

    def loss(scale: float) -> float:
        return -float(np.log(_softmax(scale * left_out)[np.arange(len(classes)), classes]).sum())

    # Bounded, because a handful of examples says nothing reliable about confidence.
    return float(min(np.arange(4, 12.1, 0.5).tolist(), key=loss))
