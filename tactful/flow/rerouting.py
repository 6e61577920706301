"""Hill-climbing on a machine's transitions, with the number of states held or lowered."""

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import gammaln

from tactful.flow.machine import Machine
from tactful.flow.smoothing import Floats, arrivals, smoothed

# Transitions on one symbol tend to share their targets (a Chinese restaurant prior).
# This is what a target that none of the others has counts for.
NOVELTY = 0.02
MIN_GAIN = 0.1


def reroute(machine: Machine, *, sweeps: int) -> Machine:
    """Send each transition to the state that best predicts the rest of its dialogs."""
    score = _score(machine)
    for _ in range(sweeps):
        worth = _worth(machine)
        edges = np.flatnonzero(machine.counts)
        best = worth[edges].argmax(axis=1)
        gains = worth[edges, best] - worth[edges, machine.targets.flat[edges]]
        moves = np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > MIN_GAIN)]
        # Each gain assumes that the other transitions stay, so together they may do harm.
        while len(moves):
            targets = machine.targets.copy()
            targets.flat[edges[moves]] = best[moves]
            changed = Machine(targets, machine.sample)
            if (better := _score(changed)) > score:
                machine, score = changed, better
                break
            moves = moves[: len(moves) // 2]
        else:
            break
    return machine


def _worth(machine: Machine) -> Floats:
    """For each transition and each state it could lead to, the log posterior of that choice."""
    sample, size = machine.sample, len(machine)
    scores = np.log(smoothed(machine.counts, machine.targets)).T.astype(np.float32, order="C")
    targets = np.ascontiguousarray(machine.targets.T)
    edges = sample.edges(machine.states)
    own = machine.left_out().flat[edges]
    # rest[i, s]: the log likelihood of a dialog from position i onwards, if read from state s.
    rest = scores[sample.symbols]
    rest[np.arange(len(edges)), machine.states] = own
    for step, following in zip(sample.steps[-2::-1], sample.steps[:0:-1], strict=True):
        going_on = slice(step.start, step.start + following.stop - following.start)
        rest[going_on] += np.take_along_axis(rest[following], targets[sample.symbols[going_on]], 1)
    taken = csr_matrix(
        (np.ones(len(sample.later), dtype=np.float32), (edges[sample.earlier], sample.later)),
        shape=(machine.counts.size, len(edges)),
    )
    others = np.tile(_sharing(machine).T, (size, 1))
    others[np.arange(len(others)), machine.targets.ravel()] -= machine.counts.ravel() > 0
    return np.asarray(taken @ rest + np.log(others + NOVELTY))


def _score(machine: Machine) -> float:
    """Leave-one-out log likelihood, plus the log prior of the transitions."""
    prior = (gammaln(_sharing(machine) + NOVELTY) - gammaln(NOVELTY)).sum()
    prior -= gammaln((machine.counts > 0).sum(axis=0) + 1).sum()
    return float((machine.counts * machine.left_out()).sum() + prior)


def _sharing(machine: Machine) -> Floats:
    """How many observed transitions enter each state on each symbol."""
    return arrivals(np.sign(machine.counts), machine.targets)
