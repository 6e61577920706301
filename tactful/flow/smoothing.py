"""What a machine does where its counts say little or nothing.

Tables have a row per state and a column per symbol. `counts` says how often the symbol was seen
in the state, and `targets` which state it leads to.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

# What the siblings are worth in observations, per distinct symbol seen (as in Witten-Bell).
SIBLING_WEIGHT = 1.0
# What the overall frequencies are worth in siblings' votes.
OVERALL_WEIGHT = 5.0


def arrivals(counts: Floats, targets: Ints) -> Floats:
    """How often each state was entered by each symbol."""
    entered = np.zeros_like(counts)
    np.add.at(entered, (targets, np.arange(counts.shape[1])), counts)
    return entered


def pseudo_counts(counts: Floats, targets: Ints) -> Floats:
    """Positive counts to add to the real ones.

    A state borrows from its siblings, the states that the same symbols lead to, and they borrow
    from the symbols' overall frequencies. Each sibling has one vote for each symbol it has seen
    (as in Kneser-Ney), since what many states allow says more than what one busy state prefers.
    """
    entered, seen = arrivals(counts, targets), np.sign(counts)
    overall = normalised(counts.sum(axis=0) + 1)
    after_symbol = normalised(np.sign(entered).T @ seen + OVERALL_WEIGHT * overall)
    siblings = normalised(entered @ after_symbol + overall)
    variety: Floats = np.maximum(seen.sum(axis=1, keepdims=True), 1)
    return SIBLING_WEIGHT * variety * siblings


def smoothed(counts: Floats, targets: Ints) -> Floats:
    """Each state's next-symbol distribution, with no zero in it."""
    return normalised(counts + pseudo_counts(counts, targets))


def normalised(weights: Floats) -> Floats:
    totals = weights.sum(axis=-1, keepdims=True)
    return np.asarray(weights / np.where(totals > 0, totals, 1))
