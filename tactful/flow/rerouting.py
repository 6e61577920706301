"""Hill-climbing on a machine's transitions, with the number of states held or lowered."""

import math

import numpy as np
from scipy.sparse import csr_matrix

from tactful.flow.analogy import votes
from tactful.flow.machine import Machine
from tactful.flow.smoothing import Floats, normalised, smoothed

# Transitions on one symbol tend to share their targets, which keeps rare ones from chasing noise.
# This is what a target that no other has is worth, in transitions.
NOVELTY = 0.05
# What a new target, and what a state, must add to the log posterior.
MIN_GAIN = 1.0
STATE_COST = 4.0


def reroute(machine: Machine, *, sweeps: int) -> Machine:
    """Send each transition to the state that best predicts the rest of its dialogs."""
    prior = _prior(machine)
    score = _score(machine, prior)
    for _ in range(sweeps):
        worth = _worth(machine, prior)
        edges = np.flatnonzero(machine.counts)
        best = worth[edges].argmax(axis=1)
        gains = worth[edges, best] - worth[edges, machine.targets.flat[edges]]
        moves = np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > MIN_GAIN)]
        # Each gain assumes that the other transitions stay, so together they may do harm.
        while len(moves):
            targets = machine.targets.copy()
            targets.flat[edges[moves]] = best[moves]
            changed = Machine(targets, machine.sample)
            changed_prior = _prior(changed)
            if (better := _score(changed, changed_prior)) > score:
                machine, prior, score = changed, changed_prior, better
                break
            moves = moves[: len(moves) // 2]
        else:
            break
    return machine


def prune(machine: Machine, size: int) -> Machine:
    """Drop the states that are missed least, down to `size`, and then any that do not pay."""
    while len(machine) > size:
        machine = reroute(_without_weakest(machine, math.ceil((len(machine) - size) / 2)), sweeps=1)
    while len(machine) > 1:
        smaller = reroute(_without_weakest(machine, 1), sweeps=1)
        if _score(smaller, _prior(smaller)) < _score(machine, _prior(machine)) - STATE_COST:
            break
        machine = smaller
    return machine


def _without_weakest(machine: Machine, count: int) -> Machine:
    """The transitions into the dropped states go to their next best targets."""
    worth, current = _worth(machine, _prior(machine)), machine.targets.ravel()
    cells = np.arange(len(current))
    staying = worth[cells, current]
    elsewhere = np.where(current[:, None] == np.arange(len(machine)), -np.inf, worth).max(axis=1)
    losses = np.bincount(current, (staying - elsewhere) * (machine.counts.ravel() > 0))
    dropped = 1 + np.argsort(losses[1:], kind="stable")[:count]
    worth[:, dropped] = -np.inf
    targets = np.where(np.isin(current, dropped), worth.argmax(axis=1), current)
    return Machine(targets.reshape(machine.targets.shape), machine.sample)


def _worth(machine: Machine, prior: Floats) -> Floats:
    """For each transition and each state it could lead to, the log posterior of that choice."""
    sample = machine.sample
    scores = np.log(smoothed(machine.counts, machine.targets)).T.astype(np.float32, order="C")
    targets = np.ascontiguousarray(machine.targets.T)
    edges = sample.edges(machine.states)
    own = machine.left_out().flat[edges]
    # rest[i, s]: the log likelihood of a dialog from position i onwards, if read from state s.
    rest = scores[sample.symbols]
    rest[np.arange(len(edges)), machine.states] = own
    for step, following in zip(sample.steps[-2::-1], sample.steps[:0:-1], strict=True):
        going_on = slice(step.start, step.start + following.stop - following.start)
        cells = targets[sample.symbols[going_on]]
        cells += np.arange(following.start, following.stop)[:, None] * len(machine)
        rest[going_on] += rest.take(cells)
    taken = csr_matrix(
        (np.ones(len(sample.later), dtype=np.float32), (edges[sample.earlier], sample.later)),
        shape=(machine.counts.size, len(edges)),
    )
    return np.asarray(taken @ rest + prior)


def _prior(machine: Machine) -> Floats:
    """For each transition, the log probability of each target, given where the others lead."""
    seen = np.sign(machine.counts)
    shares = normalised(np.stack(list(votes(seen, machine.targets)), axis=1))
    return np.log(normalised(shares * seen.sum(axis=0)[:, None] + NOVELTY)).reshape(seen.size, -1)


def _score(machine: Machine, prior: Floats) -> float:
    """Leave-one-out log likelihood, plus the log prior of the transitions."""
    edges = np.flatnonzero(machine.counts)
    fit = (machine.counts * machine.left_out()).sum()
    return float(fit + prior[edges, machine.targets.flat[edges]].sum())
