"""Which state followed which in a task's conversations, and that graph at each level of detail."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from statistics import fmean

import networkx as nx

from tactful.flow.symbols import END, is_subtask
from tactful.report.content import Conversation, State, Task

START = "start"
# More arrows than this cannot be followed by eye.
MAX_ARROWS = 160
_ARROW_BUDGETS = (4, 8, 13, 20, 28, 40, 60, 100, MAX_ARROWS)
_FIRST_VIEW_ARROWS = 30
_FIRST_VIEW_SHARE = 0.85

Move = tuple[str, str]


@dataclass(frozen=True)
class View:
    """The moves that were made at least `least` times, and those that join them up."""

    least: int
    states: list[str]
    moves: dict[Move, int]
    share: float
    """Of all the moves that were made."""


class Graph:
    """Agent states, between a start and an end. What customers say lies on the moves."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.paths = [agent_path(conversation) for conversation in task.conversations]
        walks = [(START, *path, END) for path in self.paths]
        self.moves: Counter[Move] = Counter(move for walk in walks for move in pairwise(walk))
        self.reached: Counter[str] = Counter(state for walk in walks for state in set(walk))
        # In how many conversations one state first came up before another.
        self.orders: Counter[Move] = Counter(
            pair for walk in walks for pair in combinations(dict.fromkeys(walk), 2)
        )
        self.states = _in_usual_order(walks, self.orders)
        self._following: dict[str, Counter[str]] = defaultdict(Counter)
        for (source, target), count in self.moves.items():
            self._following[source][target] = count
        self.replies: dict[str, Counter[str]] = defaultdict(Counter)
        for conversation in task.conversations:
            for before, symbol in pairwise((START, *conversation.symbols)):
                if symbol != END and not is_subtask(symbol) and is_subtask(before):
                    self.replies[before][symbol] += 1

    def state(self, symbol: str) -> State:
        """A flow may hold moves that the assistant adds, which no state of the corpus became."""
        name = symbol.removeprefix("agent:").removeprefix("step:").replace(":", " ")
        return self.task.states.get(symbol) or State(name, "built_in", 0)

    def title(self, symbol: str) -> str:
        return sentence_case(self.state(symbol).name.replace("_", " "))

    def following(self, state: str) -> Counter[str]:
        return self._following[state]

    def views(self) -> list[View]:
        """From the commonest route alone to everything that can be drawn."""
        arrows = {move: count for move, count in self.moves.items() if move[0] != move[1]}
        if not arrows:
            return []
        counts = sorted(arrows.values(), reverse=True)
        # Equally common moves come and go together, so each cut lies just above a count.
        cuts = {counts[budget] + 1 if budget < len(counts) else 1 for budget in _ARROW_BUDGETS}
        views: list[View] = []
        for view in self._pruned(arrows, sorted(cuts, reverse=True)):
            if views and views[-1].moves == view.moves:
                views.pop()
            views.append(view)
        return views

    def _pruned(self, arrows: dict[Move, int], cuts: list[int]) -> Iterator[View]:
        graph = nx.DiGraph()
        for (source, target), count in sorted(arrows.items()):
            # Squared, so that a long common route is shorter than one rare leap.
            graph.add_edge(source, target, rarity=count**-2)
        arriving = nx.single_source_dijkstra_path(graph, START, weight="rarity")
        leaving = nx.single_source_dijkstra_path(graph.reverse(), END, weight="rarity")
        kept = nx.DiGraph({START: [], END: []})
        for least in cuts:
            kept.add_edges_from(move for move, count in arrows.items() if count >= least)
            for state in self.states:
                if state in kept and not nx.has_path(kept, START, state):
                    nx.add_path(kept, arriving[state])
            for state in reversed(self.states):
                if state in kept and not nx.has_path(kept, state, END):
                    nx.add_path(kept, leaving[state][::-1])
            moves = {move: arrows[move] for move in sorted(kept.edges)}
            states = [state for state in self.states if state in kept]
            repeats = sum(self.moves[state, state] for state in states)
            yield View(least, states, moves, (sum(moves.values()) + repeats) / self.moves.total())


def first_view(views: Sequence[View]) -> int:
    """The least detail that shows most of what happens, unless that would be a tangle."""
    readable = [n for n, view in enumerate(views) if len(view.moves) <= _FIRST_VIEW_ARROWS] or [0]
    return next((n for n in readable if views[n].share >= _FIRST_VIEW_SHARE), readable[-1])


def agent_path(conversation: Conversation) -> tuple[str, ...]:
    return tuple(filter(is_subtask, conversation.symbols))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def _in_usual_order(walks: list[tuple[str, ...]], orders: Counter[Move]) -> list[str]:
    """By average place, then each moved to where the fewest conversations contradict it."""
    places = defaultdict(list)
    for walk in walks:
        for place, state in enumerate(firsts := dict.fromkeys(walk)):
            places[state].append(place / (len(firsts) - 1))
    states = sorted(places, key=lambda state: (fmean(places[state]), state))
    for state in states * 2:
        was = states.index(state)
        states.remove(state)
        gains = [0, *accumulate(orders[other, state] - orders[state, other] for other in states)]
        states.insert(max(range(len(gains)), key=lambda at: (gains[at], -abs(at - was))), state)
    return states
