"""Learning an FST: start from one state and split, as far as held-out dialogs bear it out."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from statistics import median_high
from typing import Literal

import numpy as np

from tactful.errors import TactfulError
from tactful.flow.fst import MAX_STATES, Fst, ended
from tactful.flow.machine import Machine
from tactful.flow.rerouting import prune, reroute
from tactful.flow.sample import Sample
from tactful.flow.splitting import best_splits, by_symbol, by_transition, split

Method = Literal["reroute", "zhou"]

MAX_CHOSEN_STATES = 100
FEW_DIALOGS = 10
FOLDS = 5
ENOUGH_SYMBOLS = 5_000
PATIENCE = 4
GROWTH = 0.2
SWEEPS = 2
SPARE_STATES = 4


def fit_fst(
    sequences: Iterable[Sequence[str]],
    *,
    states: int | None = None,
    method: Method = "reroute",
    seed: int = 0,
) -> Fst:
    """A machine of at most `states` states; by default, as many as held-out dialogs favour.

    "zhou" is the published rule, which at best ties a bigram. The seed picks the held-out dialogs.
    """
    dialogs = sorted(map(ended, sequences))
    if not dialogs:
        raise TactfulError("A flow needs at least one dialog to learn from.")
    if states is not None and not 1 <= states <= MAX_STATES:
        raise TactfulError(f"A flow can have from 1 to {MAX_STATES} states, not {states}.")
    symbols = sorted(set().union(*dialogs))
    column = {symbol: position for position, symbol in enumerate(symbols)}
    encoded = [[column[symbol] for symbol in dialog] for dialog in dialogs]
    sample = Sample(encoded, len(symbols))
    if len(encoded) < FEW_DIALOGS:
        # Too few to hold any out or to tell habit from chance, so they are taken as they are.
        *_, machine = _grow(sample, states or MAX_CHOSEN_STATES, method, sweeps=0)
        return machine.to_fst(symbols)
    size = states or _chosen_size(encoded, len(symbols), method, seed)
    if method == "zhou":
        *_, machine = _grow(sample, size, method)
        return machine.to_fst(symbols)
    # Early splits are made knowing least. Growing too far and pruning back undoes the bad ones.
    *_, machine = _grow(sample, size + math.ceil(GROWTH * size) + SPARE_STATES, method)
    return prune(machine, size).to_fst(symbols)


def _chosen_size(dialogs: list[list[int]], width: int, method: Method, seed: int) -> int:
    """One held-out fifth settles it for a large corpus; a small one gets the median of several."""
    shuffled = random.Random(seed).sample(dialogs, len(dialogs))
    folds = min(FOLDS, math.ceil(ENOUGH_SYMBOLS / sum(map(len, dialogs))))
    return median_high(
        _best_size(
            Sample([each for n, each in enumerate(shuffled) if n % FOLDS != fold], width),
            Sample(shuffled[fold::FOLDS], width),
            method,
        )
        for fold in range(folds)
    )


def _best_size(train: Sample, held_out: Sample, method: Method) -> int:
    best, size, waited = -math.inf, 1, 0
    for machine in _grow(train, MAX_CHOSEN_STATES, method):
        score = machine.log_likelihood(held_out)
        if score > best:
            best, size, waited = score, len(machine), 0
        elif (waited := waited + 1) >= PATIENCE:
            break
    return size


def _grow(sample: Sample, limit: int, method: Method, *, sweeps: int = SWEEPS) -> Iterator[Machine]:
    """Ever larger machines, from one state up to the limit or until splits stop holding."""
    machine = Machine(np.zeros((1, sample.width), dtype=np.intp), sample)
    yield machine
    largest, stalled = 1, 0
    while len(machine) < limit and stalled < PATIENCE:
        if method == "zhou":
            machine = split(machine, best_splits(machine, by_symbol)[:1])
        elif splits := best_splits(machine, by_transition, look_ahead=True):
            # A weak split waits: a better one may open up once the strong ones are made.
            best = splits[0]
            strong = [each for each in splits if best.gain <= 0 or each.gain > best.gain / 4]
            room = min(limit - len(machine), math.ceil(GROWTH * len(machine)))
            machine = split(machine, strong[:room])
            if not best.deferred:  # rerouting would undo a split that has yet to pay
                machine = reroute(machine, sweeps=sweeps)
        largest, stalled = (len(machine), 0) if len(machine) > largest else (largest, stalled + 1)
        yield machine
