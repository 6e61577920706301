"""Which sub-tasks must precede which, mined with Apriori (Chhabra et al. 2019, §3.4)."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, permutations
from typing import NamedTuple

from efficient_apriori import itemsets_from_transactions

# How likely a rule must be to hold. A sub-task that comes back in many of its dialogs (an offer,
# an apology) has no one place in them, so its rules are held to the higher mark.
USUALLY = 0.7
NEARLY_ALWAYS = 0.9
RECURRING = 0.25
MIN_SUPPORT = 0.01
SIGNIFICANCE = 0.05
# No fewer can be significant, even if they all agree.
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


def fit_ordering(sequences: Iterable[Sequence[str]]) -> Ordering:
    """Order the symbols by where each first comes up, so that asking again breaks no rule."""
    dialogs = [sequence for sequence in sequences if sequence]
    occurrences = Counter(symbol for dialog in dialogs for symbol in set(dialog))
    repeats = Counter(
        symbol for dialog in dialogs for symbol, times in Counter(dialog).items() if times > 1
    )
    recurring = {symbol for symbol, n in repeats.items() if n / occurrences[symbol] >= RECURRING}
    rules = [
        rule
        for rule in _beyond_chance(dialogs)
        if _expected_to_hold(rule)
        >= (USUALLY if recurring.isdisjoint((rule.before, rule.after)) else NEARLY_ALWAYS)
    ]
    last = [
        symbol
        for symbol, count in Counter(dialog[-1] for dialog in dialogs).items()
        if count >= MIN_DIALOGS and count / occurrences[symbol] >= NEARLY_ALWAYS
    ]
    return Ordering(tuple(sorted(occurrences)), _acyclic(rules), tuple(sorted(last)))


def _expected_to_hold(rule: Precedence) -> float:
    """The chance that the next dialog keeps the order, by Laplace's rule of succession.

    Among many pairs, some rare ones agree by luck, so the share that was seen promises too much.
    """
    return (round(rule.confidence * rule.support) + 1) / (rule.support + 2)


def _beyond_chance(dialogs: list[Sequence[str]]) -> Iterator[Precedence]:
    """The frequent pairs that come in one order more often than a coin would make them."""
    from scipy.special import bdtr  # only fitting needs SciPy

    firsts = [{symbol: n for n, symbol in enumerate(dict.fromkeys(each))} for each in dialogs]
    for pair, members in _frequent_pairs([tuple(first) for first in firsts]).items():
        for before, after in permutations(pair):
            support = len(members)
            agreeing = sum(firsts[n][before] < firsts[n][after] for n in members)
            if bdtr(support - agreeing, support, 0.5) <= SIGNIFICANCE:
                yield Precedence(before, after, support, round(agreeing / support, 4))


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
        links = pairwise(cycle)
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
