"""How well discovered states match the dialog acts of labelled corpora."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.metrics.cluster import contingency_matrix

from tactful.corpus.dialogs import Dialog, Turn
from tactful.corpus.masking import Masker
from tactful.corpus.reading import read_transcripts
from tactful.language.encoder import Encoder, Vectors
from tactful.states import Method, discover_states
from tactful.states.embedding import Embedder
from tactful.states.ngrams import k_means

ACTS = 8
MANY = 30

Clusterer = Callable[[int | None, int], Sequence[object]]
"""From a count and a seed to a cluster for each agent turn."""


class Score(NamedTuple):
    accuracy: float
    """Under the best one-to-one matching of clusters with acts."""
    purity: float
    """When each cluster stands for its commonest act."""


class Row(NamedTuple):
    """Means over the seeds."""

    method: str
    accuracy: float
    worst_accuracy: float
    purity: float
    """With `MANY` clusters; the accuracies are with `ACTS`."""
    automatic_count: float | None = None
    automatic: Score | None = None


class RememberingEncoder(Encoder):
    """For fitting to one corpus many times."""

    def __init__(self, encoder: Encoder | None = None) -> None:
        self._embedder = Embedder(encoder)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._embedder.keep(texts)


def labelled_corpora(corpora: Path, frames: Path | None = None) -> dict[str, Path]:
    return {
        "sgd-hotels": corpora / "sgd" / "hotels.jsonl.gz",
        "sgd-flights": corpora / "sgd" / "flights.jsonl.gz",
        "multiwoz": corpora / "multiwoz" / "test.json.zip",
        **({"frames": frames} if frames else {}),
    }


def masked_turns(dialogs: Sequence[Dialog]) -> list[list[Turn]]:
    """The spoken turns, masked without an ontology, and with every annotation taken off."""
    bare = [
        Dialog(each.id, tuple(replace(said, label=None) for said in each.utterances))
        for each in dialogs
    ]
    masker = Masker().fit(bare)
    turns = []
    for dialog in bare:
        pairs = zip(dialog.utterances, masker.mask(dialog), strict=True)
        utterances = tuple(replace(said, text=masked.text) for said, masked in pairs)
        turns.append(Dialog(dialog.id, utterances).turns(system=False))
    return turns


def score_clusters(acts: Sequence[str | None], clusters: Sequence[object]) -> Score:
    """Over the turns of the `ACTS` commonest acts."""
    commonest = dict(Counter(act for act in acts if act).most_common(ACTS))
    scored = [pair for pair in zip(acts, clusters, strict=True) if pair[0] in commonest]
    table = contingency_matrix(*zip(*scored, strict=True))
    matched = table[linear_sum_assignment(table, maximize=True)]
    return Score(matched.sum() / len(scored), table.max(axis=0).sum() / len(scored))


def score_states(path: Path, *, seeds: int = 5, encoder: Encoder | None = None) -> Iterator[Row]:
    """The default method, then two baselines, each fitted to all of the agent's turns."""
    dialogs = read_transcripts(path).dialogs
    acts = [
        _act(turn)
        for each in dialogs
        for turn in each.turns(system=False)
        if turn.speaker == "agent"
    ]
    turns = masked_turns(dialogs)
    encoder = RememberingEncoder(encoder)

    def states(method: Method, count: int | None, seed: int) -> list[str]:
        found = discover_states(turns, count=count, method=method, seed=seed, encoder=encoder)
        return [turn.main for dialog in found.turns for turn in dialog if turn]

    yield _row("context", partial(states, "context"), acts, seeds, automatic=True)
    yield _row("ngrams", partial(states, "ngrams"), acts, seeds, automatic=True)
    vectors = encoder.encode([t.text for dialog in turns for t in dialog if t.speaker == "agent"])
    yield _row(
        "MiniLM k-means",
        lambda count, seed: k_means(vectors, count or ACTS, seed=seed).labels_,
        acts,
        seeds,
        automatic=False,
    )


def _act(turn: Turn) -> str | None:
    """None for a turn of several acts. MultiWOZ's "Hotel-Inform" counts as "Inform"."""
    label = turn.parts[0].label
    return label.rpartition("-")[2] if label and "+" not in label else None


def _row(
    method: str, cluster: Clusterer, acts: Sequence[str | None], seeds: int, *, automatic: bool
) -> Row:
    few = [score_clusters(acts, cluster(ACTS, seed)).accuracy for seed in range(seeds)]
    many = [score_clusters(acts, cluster(MANY, seed)).purity for seed in range(seeds)]
    row = Row(method, float(np.mean(few)), min(few), float(np.mean(many)))
    if not automatic:
        return row
    runs = [cluster(None, seed) for seed in range(seeds)]
    return row._replace(
        automatic_count=float(np.mean([len(set(run)) for run in runs])),
        automatic=Score(*np.mean([score_clusters(acts, run) for run in runs], axis=0)),
    )
