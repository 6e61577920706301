"""Group conversations by what the customer came for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from tactful.language.encoder import Vectors
from tactful.learning.moves import Record
from tactful.learning.names import identifier

MAX_TASKS = 40
_MOST_CLUSTERS = 30
_CLUSTER_SIZE = 12
_FITTED = 3000
# Cosines between two groups' mean openings, and between their agents' habits.
_SAME_REQUEST = 0.8
_RELATED_REQUEST = 0.5
_SAME_HANDLING = 0.85
_SAME_PARTICULARS = 0.65
# The sum of those two cosines.
_UNRELATED = 0.7
_LEAST_SHARE = 0.025
_ASKING = 0.3


@dataclass(frozen=True)
class Group:
    members: list[int]
    topic: str | None = None


def group_by_task(records: Sequence[Record], openings: Vectors, seed: int) -> list[Group]:
    """Largest first. By topic where most conversations have one, and else by their openings."""
    topics = [record.chat.dialog.topic for record in records]
    spelled = {identifier(topic, "topic"): topic for topic in reversed(topics) if topic}
    keys = [identifier(topic, "topic") if topic else None for topic in topics]
    counts = Counter(key for key in keys if key)
    # A column with a new value in most rows holds subject lines, not topics.
    if 2 * counts.total() > len(keys) and len(counts) <= max(5, counts.total() / 2):
        kept = {key: n for n, (key, _) in enumerate(counts.most_common(MAX_TASKS))}
        labels = np.array([kept.get(key or "", -1) for key in keys])
        centres = _means(openings[labels >= 0], labels[labels >= 0])
        labels = np.where(labels >= 0, labels, (openings @ centres.T).argmax(axis=1))
        names: list[str | None] = [spelled[key] for key in kept]
    else:
        labels = _clusters(openings, records, seed)
        names = [None] * (labels.max() + 1)
    members: dict[int, list[int]] = defaultdict(list)
    for number, label in enumerate(labels.tolist()):
        members[label].append(number)
    groups = [Group(numbers, names[label]) for label, numbers in members.items()]
    return sorted(groups, key=lambda group: -len(group.members))


def _habits(record: Record) -> list[str]:
    """Its states and details, leaving out the moves that every conversation has."""
    return [
        key
        for move in record.moves
        if not move.built_in
        for key in [f"?{detail.name}" for detail in move.details] or [move.state]
    ]


def _particulars(record: Record) -> list[str]:
    """The places, dates and numbers asked for. Who the customer is says nothing of the task."""
    return [each.name for each in record.details if each.role or each.type in ("place", "count")]


def _indicators(keys: Iterable[list[str]]) -> Vectors:
    columns: dict[str, int] = {}
    rows = [[columns.setdefault(key, len(columns)) for key in row] for row in keys]
    habits = np.zeros((len(rows), len(columns) + 1), dtype=np.float32)
    for number, row in enumerate(rows):
        habits[number, row] = 1
    return habits


def _means(vectors: Vectors, labels: NDArray[np.int64]) -> Vectors:
    means: Vectors = normalize([vectors[labels == each].mean(axis=0) for each in np.unique(labels)])
    return means


def _clusters(openings: Vectors, records: Sequence[Record], seed: int) -> NDArray[np.int64]:
    """Too many clusters at first, then joined where customers or agents hardly tell them apart."""
    sample = np.random.default_rng(seed).permutation(len(openings))[:_FITTED]
    distinct = len(np.unique(openings[sample], axis=0))
    count = min(_MOST_CLUSTERS, distinct, max(len(openings) // _CLUSTER_SIZE, 1))
    fitted = KMeans(count, n_init=3, random_state=seed).fit(openings[sample])
    labels = _renumbered(fitted.predict(openings))
    habits, particulars = (_indicators(map(keys, records)) for keys in (_habits, _particulars))
    while labels.max() > 0:
        # A group that seldom asks for particulars is not told apart, or joined, by them.
        asks = np.bincount(labels, particulars.any(axis=1)) >= _ASKING * np.bincount(labels)
        handling = np.maximum(
            _likeness(habits, labels) - _SAME_HANDLING,
            _likeness(particulars, labels) * np.outer(asks, asks) - _SAME_PARTICULARS,
        )
        alike = _likeness(openings, labels)
        margin = np.maximum(alike - _SAME_REQUEST, np.minimum(alike - _RELATED_REQUEST, handling))
        np.fill_diagonal(margin, -1)
        if margin.max() < 0:
            break
        one, other = np.unravel_index(margin.argmax(), margin.shape)
        labels = _renumbered(np.where(labels == other, one, labels))
    return _without_strays(labels, _likeness(openings, labels) + _likeness(habits, labels))


def _without_strays(labels: NDArray[np.int64], likeness: Vectors) -> NDArray[np.int64]:
    """A small cluster is a task only if it is like no large one."""
    sizes = np.bincount(labels)
    large = sizes >= min(max(_CLUSTER_SIZE, _LEAST_SHARE * len(labels)), sizes.max())
    to_large = np.where(large, likeness, -1)
    stays = large | (to_large.max(axis=1) < _UNRELATED)
    return _renumbered(np.where(stays, np.arange(len(sizes)), to_large.argmax(axis=1))[labels])


def _likeness(vectors: Vectors, labels: NDArray[np.int64]) -> Vectors:
    means = _means(vectors, labels)
    return means @ means.T


def _renumbered(labels: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.searchsorted(np.unique(labels), labels)
