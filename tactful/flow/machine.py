"""A transition table together with what a sample does in it: the learner's working state."""

from collections.abc import Sequence

import numpy as np

from tactful.flow.analogy import complete
from tactful.flow.fst import Fst, Transition
from tactful.flow.sample import Sample
from tactful.flow.smoothing import Floats, Ints, pseudo_counts, smoothed


class Machine:
    """States that the sample never reaches are dropped. State 0 is the start."""

    def __init__(self, targets: Ints, sample: Sample) -> None:
        states = sample.run(targets)
        counts = sample.count(states, len(targets))
        used = counts.any(axis=1)
        renumbered = np.cumsum(used) - 1
        self.sample = sample
        self.states: Ints = renumbered[states]
        self.counts: Floats = counts[used]
        self.targets: Ints = complete(self.counts, renumbered[targets[used]])

    def __len__(self) -> int:
        return len(self.targets)

    def log_likelihood(self, held_out: Sample) -> float:
        counts = held_out.count(held_out.run(self.targets), len(self))
        return float((counts * np.log(smoothed(self.counts, self.targets))).sum())

    def left_out(self) -> Floats:
        """The log probability of one observation in each cell, had it been left out."""
        weights = self.counts + pseudo_counts(self.counts, self.targets)
        others: Floats = weights - (self.counts > 0)
        return np.asarray(np.log(others / (weights.sum(axis=1, keepdims=True) - 1)))

    def to_fst(self, symbols: Sequence[str]) -> Fst:
        """States are numbered by how early dialogs first reach them, so a file reads in order."""
        order = list(dict.fromkeys(self.states.tolist()))
        number = {state: position for position, state in enumerate(order)}
        return Fst(
            [
                {
                    symbols[column]: Transition(
                        number[self.targets[state, column]], int(self.counts[state, column])
                    )
                    for column in np.argsort(-self.counts[state], kind="stable")
                    if self.counts[state, column]
                }
                for state in order
            ]
        )
