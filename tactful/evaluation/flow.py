"""How well learned machines predict CraigslistBargain's dialog acts (Zhou et al. 2020)."""

import gzip
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tactful.corpus.annotated import reading
from tactful.flow.fst import Fst, Transition, ended
from tactful.flow.learning import fit_fst

# The size of the machine that the authors released.
PUBLISHED_STATES = 20


class Score(NamedTuple):
    model: str
    states: int
    perplexity: float


def score_machines(corpora: Path, *, seed: int = 0) -> list[Score]:
    """Each is fitted and sized on the training dialogs, and scored on the development dialogs."""
    train, dev = (
        read_act_sequences(corpora / "craigslist" / f"act_sequences_{split}.json.gz")
        for split in ("train", "dev")
    )
    machines = {
        "bigram": bigram(train),
        "Zhou et al., published size": fit_fst(train, method="zhou", states=PUBLISHED_STATES),
        "Zhou et al., size chosen": fit_fst(train, method="zhou", seed=seed),
        "default": fit_fst(train, seed=seed),
    }
    return [Score(name, len(fst.states), fst.perplexity(dev)) for name, fst in machines.items()]


def read_act_sequences(path: Path) -> list[list[str]]:
    """Speaker and act, without the price ratio and the start symbols."""
    with reading(path, "gzipped dialog-act sequences"):
        dialogs = json.loads(gzip.decompress(path.read_bytes()))
        if not dialogs:
            raise ValueError("no dialogs")
        return [
            [label.partition("_")[0] for label in labels if not label.endswith("<start>")]
            for labels in dialogs.values()
        ]


def bigram(sequences: Sequence[Sequence[str]]) -> Fst:
    """The machine whose state is the last symbol, smoothed like the learned ones."""
    following: dict[str | None, Counter[str]] = {None: Counter()}
    for sequence in map(ended, sequences):
        for previous, symbol in zip((None, *sequence), sequence, strict=False):
            following.setdefault(previous, Counter())[symbol] += 1
    state = {symbol: number for number, symbol in enumerate(following)}
    return Fst(
        [
            {symbol: Transition(state.get(symbol, 0), seen) for symbol, seen in counts.items()}
            for counts in following.values()
        ]
    )
