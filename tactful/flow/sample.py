"""Symbol sequences laid out so that a machine runs over all of them at once."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tactful.flow.smoothing import Floats, Ints


class Sample:
    """Every dialog's first symbol, then every second symbol, and so on, longest dialog first."""

    def __init__(self, sequences: Sequence[Sequence[int]], width: int) -> None:
        ordered = sorted(sequences, key=len, reverse=True)
        times = np.concatenate([np.arange(len(sequence)) for sequence in ordered])
        sizes = np.bincount(times)
        self.width = width
        self.symbols: Ints = np.concatenate(ordered)[np.argsort(times, kind="stable")]
        self.steps = [slice(*span) for span in pairwise([0, *np.cumsum(sizes).tolist()])]
        self.later = np.arange(sizes[0], len(times))
        """The positions that have a predecessor."""
        self.earlier = self.later - np.repeat(sizes[:-1], sizes[1:])
        """Their predecessors."""

    def run(self, targets: Ints) -> Ints:
        """The state in which each symbol is read."""
        states = np.empty_like(self.symbols)
        current = np.zeros(self.steps[0].stop, dtype=np.intp)
        for step in self.steps:
            states[step] = current[: step.stop - step.start]
            current = targets[states[step], self.symbols[step]]
        return states

    def edges(self, states: Ints) -> Ints:
        """The transition taken at each position, as an index into the flattened table."""
        return states * self.width + self.symbols

    def count(self, states: Ints, size: int) -> Floats:
        cells = np.bincount(self.edges(states), minlength=size * self.width)
        return cells.reshape(size, self.width).astype(float)

    def ahead(self, groups: Ints, weights: Sequence[float]) -> Floats:
        """For each group of positions, the weighted counts of the symbols 0, 1, 2... further on."""
        following = np.full(len(self.symbols), -1)
        following[self.earlier] = self.later
        cells = np.zeros((groups.max() + 1) * self.width)
        positions = np.arange(len(self.symbols))
        for weight in weights:
            found = groups * self.width + self.symbols[positions]
            cells += weight * np.bincount(found, minlength=len(cells))
            going_on = following[positions] >= 0
            groups, positions = groups[going_on], following[positions[going_on]]
        return cells.reshape(-1, self.width)
