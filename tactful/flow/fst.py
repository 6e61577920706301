"""A deterministic machine whose states each predict the next symbol (Zhou et al. 2020, §2.3)."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from tactful.flow.analogy import complete
from tactful.flow.smoothing import smoothed
from tactful.flow.symbols import END

MAX_STATES = 500


class Transition(NamedTuple):
    target: int
    seen: int


class Fst:
    """Defined by the transitions that were observed; all the others are derived from them."""

    start: int = 0

    def __init__(self, transitions: Sequence[Mapping[str, Transition]]) -> None:
        self.transitions: Sequence[Mapping[str, Transition]] = tuple(map(dict, transitions))
        self.symbols = tuple(sorted({END}.union(*transitions)))
        self._columns = {symbol: column for column, symbol in enumerate(self.symbols)}
        # The extra column stands for every symbol that was never seen.
        counts = np.zeros((len(transitions), len(self.symbols) + 1))
        targets = np.zeros(counts.shape, dtype=np.intp)
        for state, observed in enumerate(transitions):
            for symbol, transition in observed.items():
                cell = state, self._columns[symbol]
                targets[cell], counts[cell] = transition
        self._targets: list[list[int]] = complete(counts, targets).tolist()
        self._probabilities: list[list[float]] = smoothed(counts, targets).tolist()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fst) and self.transitions == other.transitions

    @property
    def states(self) -> range:
        return range(len(self.transitions))

    def step(self, state: int, symbol: str) -> int:
        """The next state. A symbol that the machine never saw anywhere keeps the state."""
        column = self._columns.get(symbol)
        return state if column is None else self._targets[state][column]

    def path(self, symbols: Iterable[str]) -> list[int]:
        """The start state, then the state after each symbol."""
        return list(accumulate(symbols, self.step, initial=self.start))

    def probability(self, state: int, symbol: str) -> float:
        """Above zero for any symbol. One never seen gets no more than any known one."""
        return self._probabilities[state][self._columns.get(symbol, -1)]

    def distribution(self, state: int) -> Mapping[str, float]:
        """The known symbols, likeliest first. What is missing from 1 is kept for unknown ones."""
        pairs = zip(self.symbols, self._probabilities[state], strict=False)
        return MappingProxyType(dict(sorted(pairs, key=lambda pair: -pair[1])))

    def counts(self, state: int) -> Mapping[str, int]:
        """How often each symbol was observed in the state."""
        return {symbol: transition.seen for symbol, transition in self.transitions[state].items()}

    def perplexity(self, sequences: Iterable[Sequence[str]]) -> float:
        """Per symbol, counting the end of each dialog."""
        scores = [
            math.log(self.probability(state, symbol))
            for sequence in map(ended, sequences)
            for state, symbol in zip(self.path(sequence), sequence, strict=False)
        ]
        return math.exp(-math.fsum(scores) / len(scores))


def ended(sequence: Sequence[str]) -> tuple[str, ...]:
    """The sequence closed by the end symbol, whether or not it came with one."""
    return tuple(sequence) if sequence and sequence[-1] == END else (*sequence, END)
