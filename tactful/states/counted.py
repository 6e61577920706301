"""A given number of states: fine clusters by Ward's method, then the nearest are joined.

Ward's method alone tends to equal sizes, so it would split a common move by its subject before it
gave a rare move a state.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.preprocessing import normalize

from tactful.language.encoder import Vectors

# With few states to spend, what a segment does counts for more than what it is about,
# and what is said together should share a state.
EMPHASIS = (1.0, 0.5, 0.2, 0.6, 1.4)
COHESION = 0.8
# Hierarchical clustering is quadratic in time and memory.
CLUSTERED = 4000
_FINE = 40
# All questions make much the same move, but an assistant needs them apart more than two remarks.
_QUESTION_STRETCH = 0.4


def counted_centres(
    vectors: Vectors,
    questions: NDArray[np.bool_],
    turns: NDArray[np.int64],
    shares: NDArray[np.float64],
    *,
    count: int,
    seed: int,
) -> tuple[Vectors, list[int]]:
    """Centres and the state of each.

    `turns` identifies each segment's turn, and `shares` says how much of it the segment is.
    """
    _, turn_of = np.unique(turns, axis=0, return_inverse=True)
    rows = np.arange(len(vectors))
    pooling = sparse.csr_matrix((shares, (turn_of, rows)), dtype=np.float32)
    if len(rows) > CLUSTERED:
        rows = np.random.default_rng(seed).choice(rows, CLUSTERED, p=shares / shares.sum())
    points = (1 - COHESION) * vectors[rows] + COHESION * (pooling[turn_of[rows]] @ vectors)
    if len(points) == 1:
        return vectors, [0]
    tree = linkage(squareform(euclidean_distances(points), checks=False), "ward")
    labels = fcluster(tree, max(count, _FINE), "maxclust")
    kinds, sizes = np.unique(labels, return_counts=True)
    centres = np.array([points[labels == kind].mean(axis=0) for kind in kinds])
    asking = np.array([questions[rows[labels == kind]].mean() for kind in kinds])
    return centres, _join_nearest(centres, asking, sizes, count)


def _join_nearest(
    centres: Vectors, asking: NDArray[np.float64], sizes: NDArray[np.int64], count: int
) -> list[int]:
    """Centroid linkage. SciPy's cannot start from clusters of unequal sizes."""
    groups = np.arange(len(centres))
    while len(left := np.unique(groups)) > count:
        pooling = normalize((groups == left[:, None]) * sizes, "l1")
        distances = euclidean_distances(pooling @ centres)
        distances *= 1 + _QUESTION_STRETCH * np.outer(pooling @ asking, pooling @ asking)
        np.fill_diagonal(distances, np.inf)
        one, other = divmod(distances.argmin(), len(left))
        groups[groups == left[other]] = left[one]
    return list(groups.tolist())
