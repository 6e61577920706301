"""As many states as a corpus has: one for each distinct question, and broader ones for the rest.

Wording alone cannot tell "When do you check in?" from "When do you check out?", which differ by a
word, while joining it to "What day do you arrive?". Usage can: an agent asks two different
questions in one dialog, but seldom two wordings of the same one.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics.pairwise import cosine_distances
from sklearn.preprocessing import normalize

from tactful.language.encoder import Vectors
from tactful.states.context import DIRECTIONS
from tactful.states.counted import CLUSTERED

Labels = NDArray[np.int64]

EMPHASIS = (1.0, 1.0, 0.7, 0.3)
# An aside that takes its nearest state's name would seem to make that move out of order.
REACH = 0.9
# Mean cosine distances.
_SAME_WORDING = 0.2
_SAME_QUESTION = 0.57
_SAME_STATEMENT = 0.65
# Two wordings of one question share few words, so their role counts for more in joining them.
_ROLE_BOOST = 1.5
_REPEAT_FACTOR = 2.0
# As a share of the rate at which two unrelated segments meet in a dialog.
_REPEAT_FLOOR = 0.1
_RECURRING = 3
_LEAST_SHARE = 0.003


def natural_centres(
    vectors: Vectors, questions: NDArray[np.bool_], dialogs: Labels
) -> tuple[Vectors, list[int]]:
    """Centres and the state of each. A question has a centre for each common way to word it."""
    centres: list[Vectors] = []
    states: list[int] = []
    for asks in True, False:
        rows = np.flatnonzero(questions == asks)[:CLUSTERED]
        if not len(rows):
            continue
        points = vectors[rows]
        wordings = _average_linkage(points, _SAME_WORDING if asks else _SAME_STATEMENT)
        groups = _join_wordings(points, wordings, dialogs[rows]) if asks else wordings
        sizes = np.bincount(groups)
        # A question asked once may still be a step of the task; a remark made once is not.
        floor = 0 if asks else min(_RECURRING, len(rows) / 50)
        least = min(max(_LEAST_SHARE * len(rows), floor), sizes.max())
        for group in np.flatnonzero(sizes >= least):
            kinds, counts = np.unique(wordings[groups == group], return_counts=True)
            members = [groups == group]
            if len(kinds) > 1:
                members += [wordings == kind for kind in kinds[counts >= max(least / 2, 2)]]
            centres += [points[each].mean(axis=0) for each in members]
            states += [len(set(states))] * len(members)
    return np.array(centres), states


def _average_linkage(points: Vectors, reach: float) -> Labels:
    if len(points) == 1:
        return np.zeros(1, dtype=np.int64)
    tree = linkage(squareform(cosine_distances(points), checks=False), "average")
    labels: Labels = fcluster(tree, reach, "distance") - 1
    return labels


def _join_wordings(points: Vectors, wordings: Labels, dialogs: Labels) -> Labels:
    """Average linkage again, except between questions that the same dialogs both have."""
    ones = np.ones(len(points))
    membership = sparse.csr_matrix((ones, (wordings, np.arange(len(points)))))
    sizes = np.bincount(wordings).astype(np.float64)
    boosted = np.hstack([_ROLE_BOOST * points[:, :DIRECTIONS], points[:, DIRECTIONS:]])
    means = membership @ normalize(boosted) / sizes[:, None]
    similarity = (means @ means.T).astype(np.float32)
    np.fill_diagonal(similarity, -np.inf)
    uses = sparse.csr_matrix((ones, (wordings, dialogs)))
    # Ordered pairs of segments that share a dialog.
    together = (uses @ uses.T).toarray() - np.diag(sizes)
    chance = 1 / len(np.unique(dialogs))
    groups = wordings.copy()
    # Similarities of the pairs not ruled out, and an upper bound on each row's best.
    eligible = similarity.copy()
    best = eligible.max(axis=1)
    while best[one := best.argmax()] >= 1 - _SAME_QUESTION:
        other = eligible[one].argmax()
        if eligible[one, other] < best[one]:
            best[one] = eligible[one, other]
            continue
        pair = [one, other]
        if _are_distinct(together[np.ix_(pair, pair)], sizes[pair], chance):
            eligible[one, other] = eligible[other, one] = -np.inf
            continue
        joined = (sizes[pair, None] * similarity[pair]).sum(axis=0) / sizes[pair].sum()
        for matrix in similarity, eligible:
            matrix[one] = matrix[:, one] = joined
            matrix[other] = matrix[:, other] = -np.inf
        best = np.maximum(best, joined)
        best[one] = joined.max()
        together[one] += together[other]
        together[:, one] += together[:, other]
        sizes[one] += sizes[other]
        groups[groups == other] = one
    return groups


def _are_distinct(together: NDArray[np.float64], sizes: NDArray[np.float64], chance: float) -> bool:
    """Whether two questions share dialogs well beyond the rate at which either is repeated."""
    repeats = together.trace() / max(sizes @ (sizes - 1), 1)
    expected = max(repeats, _REPEAT_FLOOR * chance) * sizes.prod()
    return bool(together[0, 1] > _REPEAT_FACTOR * expected + 2 * expected**0.5)
