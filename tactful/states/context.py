"""A space in which segments are close if they come up at the same point of a conversation.

Canonical correlation finds the directions of a segment's own features that predict the turns
around it. The turns are needed only to fit: afterwards a segment is placed by its text alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import linalg
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from tactful.language.encoder import Vectors
from tactful.states.segments import is_question
from tactful.states.words import fit_weights, keywords, phrasing, weigh

DIRECTIONS = 32
_PHRASES = 6000
_KEYWORDS = 500
_OWN_TOPICS = 150
_NEIGHBOUR_TOPICS = 100
_QUESTION_WEIGHT = 0.4
_ABSENT_WEIGHT = 0.5
_RIDGE = 1.0
_SHARPNESS = 2


@dataclass(frozen=True)
class ContextSpace:
    """A vector is a segment's role in the conversation, then its meaning, then its keywords."""

    phrase_weights: NDArray[np.float64]
    keyword_weights: NDArray[np.float64]
    phrase_topics: Vectors
    centre: Vectors
    directions: Vectors
    emphasis: tuple[float, float, float] = (1, 1, 1)
    """The weights of role, meaning and keywords."""

    def vectors(self, texts: Sequence[str], embeddings: Vectors) -> Vectors:
        own = _own_features(texts, embeddings, self.phrase_weights, self.phrase_topics)
        roles = normalize((own - self.centre) @ self.directions)
        about = weigh(texts, keywords, self.keyword_weights).toarray()
        views = zip((roles, embeddings, about), self.emphasis, strict=True)
        vectors: Vectors = normalize(np.hstack([view * float(weight) for view, weight in views]))
        return vectors


def fit_context_space(
    texts: Sequence[str], embeddings: Vectors, neighbours: Sequence[tuple[str, str]]
) -> ContextSpace:
    """`neighbours` holds the customer's turns before and after each text; "" if there is none."""
    phrase_weights, phrase_topics = _fit_topics(texts, _OWN_TOPICS)
    own = _own_features(texts, embeddings, phrase_weights, phrase_topics)
    centre = own.mean(axis=0)
    return ContextSpace(
        phrase_weights,
        fit_weights(texts, keywords, limit=_KEYWORDS),
        phrase_topics,
        centre,
        _canonical_directions(own - centre, _neighbour_features(neighbours)),
    )


def _fit_topics(texts: Sequence[str], count: int) -> tuple[NDArray[np.float64], Vectors]:
    """Latent semantic analysis."""
    weights = fit_weights(texts, phrasing, limit=_PHRASES)
    rows = weigh(texts, phrasing, weights)
    _, _, topics = randomized_svd(rows, min(count, *rows.shape), n_iter=2, random_state=0)
    return weights, topics.T.astype(np.float32)


def _own_features(
    texts: Sequence[str], embeddings: Vectors, weights: NDArray[np.float64], topics: Vectors
) -> Vectors:
    asks = np.array([[is_question(text) * _QUESTION_WEIGHT] for text in texts], dtype=np.float32)
    return np.hstack([embeddings, weigh(texts, phrasing, weights) @ topics, asks])


def _neighbour_features(neighbours: Sequence[tuple[str, str]]) -> Vectors:
    # Words serve as well as the encoder here, at a fraction of its cost.
    texts = list(dict.fromkeys(text for pair in neighbours for text in pair))
    weights, topics = _fit_topics(texts, _NEIGHBOUR_TOPICS)
    absent = np.array([[_ABSENT_WEIGHT * (not text)] for text in texts], dtype=np.float32)
    rows = np.hstack([weigh(texts, phrasing, weights) @ topics, absent])
    row_of = {text: row for row, text in enumerate(texts)}
    features: Vectors = rows[[[row_of[text] for text in pair] for pair in neighbours]]
    features = features.reshape(len(neighbours), -1)
    features -= features.mean(axis=0)
    return features


def _canonical_directions(own: Vectors, around: Vectors) -> Vectors:
    whitening = _whitening(own)
    covariance = whitening.T @ (own.T @ around / len(own)) @ _whitening(around)
    directions, correlations, _ = linalg.svd(covariance, full_matrices=False)
    # Scaled by their correlation, weak directions fade, so their number matters little.
    kept = (whitening @ directions * correlations**_SHARPNESS)[:, :DIRECTIONS]
    return np.pad(kept, [(0, 0), (0, DIRECTIONS - kept.shape[1])]).astype(np.float32)


def _whitening(centred: Vectors) -> NDArray[np.float64]:
    variances, axes = linalg.eigh((centred.T @ centred / len(centred)).astype(np.float64))
    ridge = _RIDGE * variances.mean() + 1e-9
    whitening: NDArray[np.float64] = axes / np.sqrt(variances.clip(0) + ridge)
    return whitening
