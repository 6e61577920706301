"""Guessing where a transition leads from what similar states do with the same symbol."""

from collections.abc import Iterator

import numpy as np

from tactful.flow.smoothing import Floats, Ints

# How much more a close likeness counts than a loose one, and a busy transition than a rare one.
SHARPNESS = 8
TRAFFIC = 0.3


def complete(counts: Floats, targets: Ints) -> Ints:
    """Give a target to each transition that was never taken."""
    guesses = [each.argmax(axis=1) for each in votes(counts**TRAFFIC, targets)]
    return np.where(counts > 0, targets, np.stack(guesses, axis=1))


def votes(weights: Floats, targets: Ints) -> Iterator[Floats]:
    """For each symbol: how strongly, in each state (row), the other states suggest each target.

    Two states are alike if the symbols that both have seen lead to the same places.
    """
    size, seen = len(targets), np.sign(weights)
    voters = [np.flatnonzero(column) for column in seen.T]
    agreed = np.zeros((size, size))
    for symbol, states in enumerate(voters):
        agreed[states[:, None], states] += targets[states, symbol, None] == targets[states, symbol]
    likeness = ((agreed + 0.5) / (seen @ seen.T + 1)) ** SHARPNESS
    np.fill_diagonal(likeness, 0)
    for symbol, states in enumerate(voters):
        ballots = np.zeros((len(states), size))
        ballots[np.arange(len(states)), targets[states, symbol]] = weights[states, symbol]
        yield likeness[:, states] @ ballots
