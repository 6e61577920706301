"""A given number of states, by Ward's method."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics.pairwise import euclidean_distances

from tactful.language.encoder import Vectors

# With few states to spend, what a segment does counts for more than what it is about,
# and what is said together should share a state.
EMPHASIS = (1.0, 0.5, 0.2, 0.6)
COHESION = 0.7
# Hierarchical clustering is quadratic in time and memory.
CLUSTERED = 4000


def counted_centres(
    vectors: Vectors,
    turns: NDArray[np.int64],
    shares: NDArray[np.float64],
    *,
    count: int,
    seed: int,
) -> Vectors:
    """`turns` identifies each segment's turn, and `shares` says how much of it the segment is."""
    _, turn_of = np.unique(turns, axis=0, return_inverse=True)
    rows = np.arange(len(vectors))
    pooling = sparse.csr_matrix((shares, (turn_of, rows)), dtype=np.float32)
    if len(rows) > CLUSTERED:
        rows = np.random.default_rng(seed).choice(rows, CLUSTERED, p=shares / shares.sum())
    points = (1 - COHESION) * vectors[rows] + COHESION * (pooling[turn_of[rows]] @ vectors)
    if len(points) == 1:
        return vectors
    tree = linkage(squareform(euclidean_distances(points), checks=False), "ward")
    labels = fcluster(tree, count, "maxclust")
    return np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)])
