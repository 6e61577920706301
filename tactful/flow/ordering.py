"""Which sub-tasks must precede which, mined with Apriori (Chhabra et al. 2019, §3.4)."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from efficient_apriori import itemsets_from_transactions

MIN_CONFIDENCE = 0.9
MIN_SUPPORT = 0.01
# Five dialogs out of five is the least that a coin would give under one time in twenty.
MIN_DIALOGS = 5


class Precedence(NamedTuple):
    before: str
    after: str
    support: int
    """The number of dialogs that have both sub-tasks."""
    confidence: float
    """The share of those in which `before` came up first."""


@dataclass(frozen=True)
class Ordering:
    subtasks: tuple[str, ...] = ()
    rules: tuple[Precedence, ...] = ()
    last: tuple[str, ...] = ()
    """Sub-tasks that close the dialogs they occur in."""

    def __post_init__(self) -> None:
        if cycle := _cycle(self.rules):
            raise ValueError(f"the ordering rules go round in a circle: {' before '.join(cycle)}")

    def ready(self, pending: Collection[str]) -> list[str]:
        """The pending symbols that wait for no other pending one, in the order given."""
        among = set(pending)
        waiting = {rule.after for rule in self.rules if rule.before in among}
        return [symbol for symbol in pending if symbol not in waiting]

    def must_precede(self, before: str, after: str) -> bool:
        return any((rule.before, rule.after) == (before, after) for rule in self.rules)

    def free(self) -> list[tuple[str, str]]:
        """The pairs of sub-tasks that may come in either order."""
        bound = {frozenset((rule.before, rule.after)) for rule in self.rules}
        return [
            (one, other)
            for position, one in enumerate(self.subtasks)
            for other in self.subtasks[position + 1 :]
            if frozenset((one, other)) not in bound
        ]


def fit_ordering(
    sequences: Iterable[Sequence[str]], *, min_confidence: float = MIN_CONFIDENCE
) -> Ordering:
    """Order the symbols by where each first comes up, so that asking again breaks no rule."""
    dialogs = [sequence for sequence in sequences if sequence]
    firsts = [{symbol: n for n, symbol in enumerate(dict.fromkeys(each))} for each in dialogs]
    occurrences = Counter(symbol for first in firsts for symbol in first)
    candidates = []
    for (one, other), members in _frequent_pairs([tuple(first) for first in firsts]).items():
        share = sum(firsts[n][one] < firsts[n][other] for n in members)
        for before, after, agreeing in (one, other, share), (other, one, len(members) - share):
            if (confidence := agreeing / len(members)) >= min_confidence:
                candidates.append(Precedence(before, after, len(members), round(confidence, 4)))
    closing = Counter(dialog[-1] for dialog in dialogs)
    last = [
        symbol
        for symbol, count in closing.items()
        if count >= MIN_DIALOGS and count / occurrences[symbol] >= min_confidence
    ]
    return Ordering(tuple(sorted(occurrences)), _acyclic(candidates), tuple(sorted(last)))


def _frequent_pairs(transactions: list[tuple[str, ...]]) -> dict[tuple[str, str], set[int]]:
    """Pairs that occur together often enough, with the dialogs in which they do."""
    if len(transactions) < MIN_DIALOGS:
        return {}
    itemsets, _ = itemsets_from_transactions(
        transactions,
        min_support=max(MIN_SUPPORT, MIN_DIALOGS / len(transactions)),
        max_length=2,
        output_transaction_ids=True,
    )
    return {pair: found.members for pair, found in itemsets.get(2, {}).items()}


def _acyclic(candidates: list[Precedence]) -> tuple[Precedence, ...]:
    """Pairs from different dialogs can form a circle, which loses its weakest rule."""
    rules = {(rule.before, rule.after): rule for rule in sorted(candidates)}
    while cycle := _cycle(rules.values()):
        links = zip(cycle, cycle[1:], strict=False)
        del rules[min(links, key=lambda link: (rules[link].confidence, rules[link].support, link))]
    return tuple(rules.values())


def _cycle(rules: Iterable[Precedence]) -> list[str]:
    graph: TopologicalSorter[str] = TopologicalSorter()
    for rule in rules:
        graph.add(rule.after, rule.before)
    try:
        graph.prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
