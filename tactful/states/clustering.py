"""Group segments in the context space, into a given number of states or as many as there are."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics import pairwise_distances

from tactful.language.encoder import Vectors

BROAD = (1.0, 0.7, 0.4)
FINE = (0.6, 1.0, 1.0)
_SAME_QUESTION = 0.5
_SAME_STATEMENT = 0.65
_LEAST_SHARE = 0.002


def counted_centres(vectors: Vectors, count: int) -> Vectors:
    return _centres(vectors, _cut(vectors, "ward", "euclidean", count, "maxclust"), least=1)


def natural_centres(vectors: Vectors, questions: NDArray[np.bool_]) -> Vectors:
    labels = np.zeros(len(vectors), dtype=np.int64)
    for kind, reach in (questions, _SAME_QUESTION), (~questions, _SAME_STATEMENT):
        labels[kind] = labels.max() + _cut(vectors[kind], "average", "cosine", reach, "distance")
    return _centres(vectors, labels, least=_LEAST_SHARE * len(vectors))


def _cut(vectors: Vectors, method: str, metric: str, at: float, by: str) -> NDArray[np.int64]:
    if len(vectors) < 2:
        return np.ones(len(vectors), dtype=np.int64)
    distances = squareform(pairwise_distances(vectors, metric=metric), checks=False)
    labels: NDArray[np.int64] = fcluster(linkage(distances, method), at, by)
    return labels


def _centres(vectors: Vectors, labels: NDArray[np.int64], *, least: float) -> Vectors:
    clusters, sizes = np.unique(labels, return_counts=True)
    kept = clusters[sizes >= min(least, sizes.max())]
    return np.array([vectors[labels == cluster].mean(axis=0) for cluster in kept])
