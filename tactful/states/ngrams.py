"""The method of Chhabra et al. 2019, §3.2: 1-2-grams, k-means and the elbow."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from kneed import KneeLocator
from numpy.typing import NDArray
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning

from tactful.language.encoder import Vectors
from tactful.states.words import content_ngrams, fit_weights, weigh

_TERMS = 2000
_ELBOW_COUNTS = range(1, 31)


@dataclass(frozen=True)
class NgramSpace:
    term_weights: NDArray[np.float64]

    def vectors(self, texts: Sequence[str]) -> Vectors:
        rows: Vectors = weigh(texts, content_ngrams, self.term_weights).toarray()
        return rows


def fit_ngram_states(
    texts: Sequence[str], *, count: int | None, seed: int
) -> tuple[NgramSpace, Vectors]:
    """The space and the centres of its clusters."""
    space = NgramSpace(fit_weights(texts, content_ngrams, limit=_TERMS))
    rows = weigh(texts, content_ngrams, space.term_weights)
    distinct = len(set(texts))
    count = min(count, distinct) if count else _elbow(rows, distinct, seed)
    return space, k_means(rows, count, seed=seed).cluster_centers_


def k_means(
    rows: sparse.csr_matrix | Vectors, count: int, *, seed: int, starts: int = 10
) -> KMeans:
    with warnings.catch_warnings():
        # Texts that differ only in stop words are one point, so there may be too few points.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return KMeans(count, n_init=starts, random_state=seed).fit(rows)


def _elbow(rows: sparse.csr_matrix, distinct: int, seed: int) -> int:
    counts = _ELBOW_COUNTS[:distinct]
    inertias = [k_means(rows, count, seed=seed, starts=1).inertia_ for count in counts]
    if len(set(inertias)) < 3:
        return counts[-1]
    knee = KneeLocator(counts, inertias, curve="convex", direction="decreasing").knee
    return int(knee or counts[-1])
