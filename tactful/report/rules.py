"""A flow's ordering rules, cut down to those worth reading."""

from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx

from tactful.flow.ordering import MIN_DIALOGS, Precedence
from tactful.report.graph import Graph

MAIN_RULES = 8
# A pair that nearly always comes one way round lacks a rule only for want of evidence.
_MIN_RARER_ORDER = 0.2


class FreePair(NamedTuple):
    one: str
    other: str
    one_first: int
    other_first: int


@dataclass(frozen=True)
class Rules:
    precede: list[Precedence] = field(default_factory=list)
    """The best supported in the order of a conversation, then the rest."""
    implied: int = 0
    """How many more rules follow from those."""
    free: list[FreePair] = field(default_factory=list)
    last: tuple[str, ...] = ()


def readable_rules(graph: Graph) -> Rules:
    if not graph.task.flow:
        return Rules()
    ordering = graph.task.flow.ordering
    direct = nx.transitive_reduction(nx.DiGraph(rule[:2] for rule in ordering.rules))
    place = {state: number for number, state in enumerate(graph.states)}
    precede = [rule for rule in ordering.rules if direct.has_edge(rule.before, rule.after)]
    precede.sort(key=lambda rule: -rule.support)
    precede[:MAIN_RULES] = sorted(
        precede[:MAIN_RULES],
        key=lambda rule: [place.get(state, len(place)) for state in (rule.before, rule.after)],
    )
    pairs = [FreePair(a, b, graph.orders[a, b], graph.orders[b, a]) for a, b in ordering.free()]
    free = sorted(filter(_goes_both_ways, pairs), key=lambda p: -p.one_first - p.other_first)
    return Rules(precede, len(ordering.rules) - len(precede), free, ordering.last)


def _goes_both_ways(pair: FreePair) -> bool:
    together = pair.one_first + pair.other_first
    rarer = min(pair.one_first, pair.other_first)
    return together >= MIN_DIALOGS and rarer >= _MIN_RARER_ORDER * together
