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
from tactful.states.moves import fit_move_weights, move_shares
from tactful.states.segments import is_question
from tactful.states.words import Analyzer, fit_weights, frame, keywords, phrasing, weigh

DIRECTIONS = 32
_PHRASES = 6000
_KEYWORDS = 700
_OWN_TOPICS = 150
_NEIGHBOUR_TOPICS = 80
_QUESTION_WEIGHT = 0.4
_ABSENT_WEIGHT = 0.7
_RIDGE = 1.0
# Roles fitted to few segments are mostly chance: with this many, they get half their weight.
_HALF_TRUSTED = 1000


@dataclass(frozen=True)
class ContextSpace:
    """A vector joins five views of a segment: its role, meaning, keywords, phrasing and move."""

    phrase_weights: NDArray[np.float64]
    keyword_weights: NDArray[np.float64]
    phrase_topics: Vectors
    centre: Vectors
    directions: Vectors
    emphasis: NDArray[np.float64]
    """The weight of each view."""
    move_weights: Vectors
    """Empty if the space has no view of moves."""

    def vectors(self, texts: Sequence[str], embeddings: Vectors) -> Vectors:
        own = _own_features(texts, embeddings, self.phrase_weights, self.phrase_topics)
        roles = normalize((own - self.centre) @ self.directions)
        views = [
            roles,
            embeddings,
            weigh(texts, keywords, self.keyword_weights).toarray(),
            own[:, embeddings.shape[1] :],
        ]
        if self.move_weights.size:
            views.append(normalize(move_shares(np.hstack([own, roles]), self.move_weights)))
        weighted = zip(views, self.emphasis.tolist(), strict=True)
        vectors: Vectors = normalize(np.hstack([view * weight for view, weight in weighted]))
        return vectors


def fit_context_space(
    texts: Sequence[str],
    embeddings: Vectors,
    neighbours: Sequence[tuple[str, str]],
    emphasis: Sequence[float],
    moves: Vectors | None = None,
) -> ContextSpace:
    """`neighbours` holds the customer's turns before and after each text; "" if there is none.

    With `moves`, a first guess at each text's move, there is a fifth view for `emphasis` to weigh.
    """
    phrase_weights, phrase_topics = _fit_topics(texts, phrasing, _OWN_TOPICS)
    own = _own_features(texts, embeddings, phrase_weights, phrase_topics)
    centre = own.mean(axis=0)
    around = _neighbour_features(neighbours)
    directions = _canonical_directions(own - centre, around)
    move_weights = np.empty(0, dtype=np.float32)
    if moves is not None:
        roles = normalize((own - centre) @ directions)
        move_weights = fit_move_weights(np.hstack([own, roles]), around, moves)
    trust = len(texts) / (len(texts) + _HALF_TRUSTED)
    return ContextSpace(
        phrase_weights,
        fit_weights(texts, keywords, limit=_KEYWORDS),
        phrase_topics,
        centre,
        directions,
        np.array([trust * emphasis[0], *emphasis[1:]]),
        move_weights,
    )


def _fit_topics(
    texts: Sequence[str], analyzer: Analyzer, count: int
) -> tuple[NDArray[np.float64], Vectors]:
    """Latent semantic analysis."""
    weights = fit_weights(texts, analyzer, limit=_PHRASES)
    rows = weigh(texts, analyzer, weights)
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
    views = [np.array([[_ABSENT_WEIGHT * (not text)] for text in texts], dtype=np.float32)]
    for analyzer in phrasing, frame:
        weights, topics = _fit_topics(texts, analyzer, _NEIGHBOUR_TOPICS)
        views.append(weigh(texts, analyzer, weights) @ topics)
    rows = np.hstack(views)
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
    kept = (whitening @ directions * correlations)[:, :DIRECTIONS]
    return np.pad(kept, [(0, 0), (0, DIRECTIONS - kept.shape[1])]).astype(np.float32)


def _whitening(centred: Vectors) -> NDArray[np.float64]:
    variances, axes = linalg.eigh((centred.T @ centred / len(centred)).astype(np.float64))
    ridge = _RIDGE * variances.mean() + 1e-9
    whitening: NDArray[np.float64] = axes / np.sqrt(variances.clip(0) + ridge)
    return whitening
