"""Growing a machine: a state is split by sending some of its incoming transitions to a copy."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln, xlogy

from tactful.flow.machine import Machine
from tactful.flow.smoothing import Floats, Ints, normalised

MIN_GAIN = 1e-6
# The weights of the symbols after the next one, for splits that pay off later.
LOOKAHEAD = (0.4, 0.2, 0.1)
# Both chosen by cross-validation on the training part of CraigslistBargain.
CONCENTRATION = 10.0
IRREGULARITY_COST = 2.0

Mask = NDArray[np.bool_]
# From the symbol on each incoming transition and the counts of what follows it:
# how much the best split gains, and which transitions it moves.
SplitRule = Callable[[Ints, Floats], tuple[float, Mask]]


class Split(NamedTuple):
    gain: float
    state: int
    edges: Ints
    deferred: bool
    """Whether the gain comes only once later states are split too."""


def by_symbol(symbols: Ints, following: Floats) -> tuple[float, Mask]:
    """Zhou et al.: move the one incoming symbol that lowers the entropy most."""
    choices = np.unique(symbols)[:, None] == symbols
    gains = _entropy_gain(choices @ following, following.sum(axis=0))
    return float(gains.max()), choices[gains.argmax()]


def by_transition(symbols: Ints, following: Floats) -> tuple[float, Mask]:
    """Move any set of (state, symbol) pairs, so that a state can remember more than one symbol.

    Splits are compared by marginal likelihood, less the cost of saying which transitions part
    from others on the same symbol. Plain entropy would favour sets of rare transitions.
    """
    following = following[:, following.any(axis=0)]
    total = following.sum(axis=0)
    groups = (np.unique(symbols)[:, None] == symbols).astype(float)
    by_group = _cuts(groups @ following) @ groups > 0
    choices = np.vstack([groups > 0, by_group, _cuts(following)])
    moved = choices @ following
    prior = CONCENTRATION * normalised(total)
    parted, sizes = choices @ groups.T, groups.sum(axis=1)
    irregularity = gammaln(sizes + 1) - gammaln(parted + 1) - gammaln(sizes - parted + 1)
    gains = _evidence(moved, prior) + _evidence(total - moved, prior) - _evidence(total, prior)
    gains -= IRREGULARITY_COST * irregularity.sum(axis=1)
    gains[_entropy_gain(moved, total) < MIN_GAIN] = -np.inf
    return float(gains.max()), choices[gains.argmax()]


def split(machine: Machine, splits: Sequence[Split]) -> Machine:
    targets = machine.targets.copy()
    for copy, chosen in enumerate(splits, start=len(machine)):
        targets.flat[chosen.edges] = copy
    copies = targets[[chosen.state for chosen in splits]]
    return Machine(np.vstack([targets, copies]), machine.sample)


def best_splits(machine: Machine, rule: SplitRule, *, look_ahead: bool = False) -> list[Split]:
    """The best split of each state whose entropy can be lowered, best first.

    Every question is followed by an answer, so telling questions apart gains nothing until the
    move after that. `look_ahead` finds such splits, for the states that have no better one.
    """
    sample, width = machine.sample, machine.sample.width
    # A dialog's opening counts as one more way into the start state, numbered -1.
    entered_by = np.full(len(sample.symbols), -1)
    entered_by[sample.later] = sample.edges(machine.states)[sample.earlier]
    edges, rows = np.unique(entered_by, return_inverse=True)
    symbols = np.where(edges < 0, -1, edges % width)
    reached = np.where(edges < 0, 0, machine.targets.flat[edges])
    tables = [sample.ahead(rows, (1,))]
    if look_ahead:
        tables.append(sample.ahead(rows, (0, *LOOKAHEAD)))
    found = []
    for state in range(len(machine)):
        incoming = np.flatnonzero(reached == state)
        options = []
        for deferred, table in enumerate(tables):
            ways = incoming[table[incoming].any(axis=1)]
            if len(ways) < 2:
                break
            gain, moved = rule(symbols[ways], table[ways])
            if _entropy_gain(table[ways[moved]].sum(axis=0), table[ways].sum(axis=0)) >= MIN_GAIN:
                moved = ~moved if -1 in edges[ways[moved]] else moved
                options.append(Split(gain, state, edges[ways[moved]], bool(deferred)))
            if gain > 0:
                break
        if options:
            found.append(max(options, key=lambda option: option.gain))
    return sorted(found, key=lambda option: -option.gain)


def _cuts(following: Floats) -> Mask:
    """Every way to cut the rows in two along the axis on which their distributions differ most."""
    sizes = following.sum(axis=1, keepdims=True)
    mean = normalised(following.sum(axis=0))
    deviations = (following - sizes * mean) / np.sqrt(mean)
    spread = deviations / np.sqrt(sizes + CONCENTRATION)
    axis = np.linalg.eigh(spread.T @ spread)[1][:, -1]
    # Rounded and signed, so that the order does not hang on the linear algebra library.
    scores = np.round(deviations @ axis / (sizes[:, 0] + CONCENTRATION), 9)
    scores *= np.sign(scores[np.abs(scores).argmax()])
    return np.asarray(np.unique(scores)[:, None] < scores)


def _entropy_gain(moved: Floats, total: Floats) -> Floats:
    return _entropy(total) - _entropy(moved) - _entropy(total - moved)


def _entropy(counts: Floats) -> Floats:
    """In nats, summed over the observations."""
    sizes = counts.sum(axis=-1)
    return np.asarray(xlogy(sizes, sizes) - xlogy(counts, counts).sum(axis=-1))


def _evidence(counts: Floats, prior: Floats) -> Floats:
    """The log marginal likelihood of the counts under a Dirichlet prior."""
    cells = (gammaln(counts + prior) - gammaln(prior)).sum(axis=-1)
    return np.asarray(cells + gammaln(prior.sum()) - gammaln(counts.sum(axis=-1) + prior.sum()))
