"""Learning an FST: start from one state and split, as far as held-out dialogs bear it out."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np

from tactful.errors import TactfulError
from tactful.flow.fst import Fst, ended
from tactful.flow.machine import Machine
from tactful.flow.rerouting import reroute
from tactful.flow.sample import Sample
from tactful.flow.splitting import by_symbol, by_transition, split

Method = Literal["reroute", "zhou"]

MAX_STATES = 100
HOLD_OUT_ONE_IN = 5
PATIENCE = 4
GROWTH = 0.2
SWEEPS = 2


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
    if states is not None and states < 1:
        raise TactfulError(f"A flow needs at least 1 state, not {states}.")
    symbols = sorted(set().union(*dialogs))
    column = {symbol: position for position, symbol in enumerate(symbols)}
    encoded = [[column[symbol] for symbol in dialog] for dialog in dialogs]
    held_out = len(encoded) // HOLD_OUT_ONE_IN
    if states is None and held_out:
        random.Random(seed).shuffle(encoded)
        states = _best_size(
            Sample(encoded[held_out:], len(symbols)),
            Sample(encoded[:held_out], len(symbols)),
            method,
        )
    sweeps = SWEEPS if held_out else 0
    *_, machine = _grow(Sample(encoded, len(symbols)), states or MAX_STATES, method, sweeps)
    return machine.to_fst(symbols)


def _best_size(train: Sample, held_out: Sample, method: Method) -> int:
    best, size, waited = -math.inf, 1, 0
    for machine in _grow(train, MAX_STATES, method, SWEEPS):
        score = machine.log_likelihood(held_out)
        if score > best:
            best, size, waited = score, len(machine), 0
        elif (waited := waited + 1) >= PATIENCE:
            break
    return size


def _grow(sample: Sample, limit: int, method: Method, sweeps: int) -> Iterator[Machine]:
    """Ever larger machines, from one state up to the limit or until splits stop holding."""
    machine = Machine(np.zeros((1, sample.width), dtype=np.intp), sample)
    yield machine
    largest, stalled = 1, 0
    while len(machine) < limit and stalled < PATIENCE:
        if method == "zhou":
            machine = split(machine, by_symbol, 1)
        else:
            room = min(limit - len(machine), math.ceil(GROWTH * len(machine)))
            machine = reroute(split(machine, by_transition, room), sweeps=sweeps)
        largest, stalled = (len(machine), 0) if len(machine) > largest else (largest, stalled + 1)
        yield machine
