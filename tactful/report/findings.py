"""Where a task's conversations end badly, and which paths go with ending well."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.stats import binomtest, hypergeom

from tactful.report.graph import START, Graph
from tactful.report.outcomes import Verdict

MIN_CONVERSATIONS = 5
SIGNIFICANCE = 0.05
_MIN_GAP = 0.1

Path = tuple[str, ...]


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @classmethod
    def good(cls, verdicts: Iterable[Verdict]) -> "Share":
        counts = Counter(verdicts)
        return cls(counts[True], counts[True] + counts[False])

    def __add__(self, other: "Share") -> "Share":
        return Share(self.part + other.part, self.whole + other.whole)

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        low, high = binomtest(self.part, self.whole).proportion_ci(method="wilson")
        return float(low), float(high)


@dataclass(frozen=True)
class Route:
    states: Path
    good: Share


@dataclass(frozen=True)
class Contrast:
    """How conversations ended with a state, or with one state straight after another."""

    states: Path
    with_it: Share
    without_it: Share
    is_clear: bool
    """Unlikely to be chance, even allowing for how many things were compared."""

    @property
    def gap(self) -> float:
        return self.with_it.value - self.without_it.value


def bad_endings(graph: Graph, verdicts: Sequence[Verdict]) -> dict[str, Share]:
    """By the last state before the farewells: bad endings there, of those that got that far."""
    stopped: Counter[str] = Counter()
    reached: Counter[str] = Counter()
    for path, verdict in zip(graph.paths, verdicts, strict=True):
        if verdict is not None:
            reached.update({START, *path})
        if verdict is False:
            stopped[(START, *(_substance(graph, path) or path))[-1]] += 1
    return {state: Share(count, reached[state]) for state, count in stopped.most_common()}


def common_routes(graph: Graph, verdicts: Sequence[Verdict]) -> list[Route]:
    """Routes through the assistant's questions and steps that several conversations share."""
    taken = defaultdict(list)
    for path, verdict in zip(graph.paths, verdicts, strict=True):
        kept = (s for s in _substance(graph, path) if graph.state(s).became != "dropped")
        taken[tuple(dict.fromkeys(kept))].append(verdict)
    routes = [Route(states, Share.good(ends)) for states, ends in taken.items()]
    shared = [route for route in routes if route.states and route.good.whole > 1]
    return sorted(shared, key=lambda route: (-route.good.whole, route.states))


def contrasts(graph: Graph, verdicts: Sequence[Verdict]) -> list[Contrast]:
    """Those that pass Fisher's exact test, surest first. Clear ones pass after Bonferroni too."""
    members: dict[Path, list[int]] = defaultdict(list)
    for number, path in enumerate(graph.paths):
        if verdicts[number] is not None:
            states = _substance(graph, path)
            for feature in {*zip(states), *pairwise(states)}:
                members[feature].append(number)
    overall = Share.good(verdicts)
    # Of features that pick out the same conversations, the simplest speaks for all.
    distinct: dict[tuple[int, ...], Path] = {}
    for feature in sorted(members, key=lambda feature: (len(feature), feature)):
        if MIN_CONVERSATIONS <= len(members[feature]) <= overall.whole - MIN_CONVERSATIONS:
            distinct.setdefault(tuple(members[feature]), feature)
    if not distinct:
        return []
    shares = [Share.good(verdicts[number] for number in group) for group in distinct]
    good, sizes = np.array([(share.part, share.whole) for share in shares]).T
    draw = overall.whole, overall.part, sizes
    chances = 2 * np.minimum(hypergeom.cdf(good, *draw), hypergeom.sf(good - 1, *draw))
    features = list(distinct.values())
    found = [
        Contrast(
            features[n],
            shares[n],
            Share(overall.part - shares[n].part, overall.whole - shares[n].whole),
            is_clear=bool(chances[n] * len(features) <= SIGNIFICANCE),
        )
        for n in np.argsort(chances, kind="stable")
        if chances[n] <= SIGNIFICANCE
    ]
    return _without_echoes([each for each in found if abs(each.gap) >= _MIN_GAP])


def _without_echoes(ranked: list[Contrast]) -> list[Contrast]:
    """A state that goes with good endings makes every move into and out of it do so too."""
    kept, told = [], set[tuple[str, bool]]()
    for contrast in ranked:
        claims = {(state, contrast.gap > 0) for state in contrast.states}
        if told.isdisjoint(claims):
            kept.append(contrast)
            told |= claims
    return kept


def _substance(graph: Graph, path: Path) -> Path:
    """Greetings and farewells follow from how a conversation went, and explain nothing."""
    return tuple(state for state in path if graph.state(state).became != "built_in")
