"""What a machine does where its counts say little or nothing.

Tables have a row per state and a column per symbol. `counts` says how often the symbol was seen
in the state, and `targets` which state it leads to.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

# How many observations each fallback is worth, per distinct symbol seen (as in Witten-Bell).
SIBLING_WEIGHT = 2.0
OVERALL_WEIGHT = 5.0


def arrivals(counts: Floats, targets: Ints) -> Floats:
    """How often each state was entered by each symbol."""
    entered = np.zeros_like(counts)
    np.add.at(entered, (targets, np.arange(counts.shape[1])), counts)
    return entered


def complete(counts: Floats, targets: Ints) -> Ints:
    """Send each transition that was never taken to where its symbol most often leads."""
    return np.where(counts > 0, targets, arrivals(counts, targets).argmax(axis=0))


def pseudo_counts(counts: Floats, targets: Ints) -> Floats:
    """Positive counts to add to the real ones.

    A state borrows from the states that the same symbols lead to, and those borrow from the
    symbols' overall frequencies.
    """
    entered = arrivals(counts, targets)
    overall = normalised(counts.sum(axis=0) + 1)
    after_symbol = entered.T @ normalised(counts)
    after_symbol = normalised(after_symbol + OVERALL_WEIGHT * _variety(after_symbol) * overall)
    siblings = normalised(entered @ after_symbol + overall)
    return SIBLING_WEIGHT * _variety(counts) * siblings


def smoothed(counts: Floats, targets: Ints) -> Floats:
    """Each state's next-symbol distribution, with no zero in it."""
    return normalised(counts + pseudo_counts(counts, targets))


def normalised(weights: Floats) -> Floats:
    totals = weights.sum(axis=-1, keepdims=True)
    return weights / np.where(totals > 0, totals, 1)


def _variety(counts: Floats) -> Floats:
    seen: Floats = np.minimum(counts, 1).sum(axis=1, keepdims=True)
    return np.maximum(seen, 1)
