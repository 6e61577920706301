"""A layered drawing of a flow graph, top to bottom (after Sugiyama et al. 1981)."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import networkx as nx

from tactful.flow.symbols import END
from tactful.report.graph import START, Move, View

BOX_WIDTH = 168
BOX_HEIGHT = 40
_ROW_GAP = 34
_BOX_GAP = 22
_LANE_GAP = 12
_MARGIN = 14
_BOXES_IN_A_ROW = 4
_SWEEPS = 6

Point = tuple[int, int]


class _Lane(NamedTuple):
    """Where arrows pass a row. Those bound for one state share it, like tributaries."""

    target: str
    row: int


_Node = str | _Lane


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    boxes: dict[str, Point]
    """The top left corner of each state."""
    arrows: dict[Move, list[Point]]
    """The points that each arrow passes, heading straight up or down."""


def lay_out(view: View) -> Layout:
    row_of = _rows(view)
    chains = {move: _chain(move, row_of) for move in view.moves}
    links = nx.Graph()
    links.add_nodes_from(view.states)
    for move, chain in chains.items():
        for ends in pairwise(chain):
            earlier = links.get_edge_data(*ends, default={"weight": 0})["weight"]
            # Lanes pull on each other harder, which keeps long arrows straight.
            pull = 3 if all(isinstance(end, _Lane) for end in ends) else 1
            links.add_edge(*ends, weight=earlier + pull * view.moves[move])
    rows: list[list[_Node]] = [[] for _ in range(max(row_of.values()) + 1)]
    for node in links:
        rows[_row(node, row_of)].append(node)
    centres = _centres(rows, links)
    left = min(x - _width(node) / 2 for node, x in centres.items()) - _MARGIN
    centres = {node: x - left for node, x in centres.items()}
    return Layout(
        width=round(max(x + _width(node) / 2 for node, x in centres.items())) + _MARGIN,
        height=_top(len(rows) - 1) + BOX_HEIGHT + _MARGIN,
        boxes={s: (round(centres[s] - BOX_WIDTH / 2), _top(row_of[s])) for s in view.states},
        arrows=_routes(chains, centres, row_of),
    )


def _rows(view: View) -> dict[str, int]:
    """Each state lies below those that usually come before it and share an arrow with it."""
    order = {state: place for place, state in enumerate(view.states)}
    downward = nx.DiGraph(sorted(move, key=order.__getitem__) for move in view.moves)
    row_of: dict[str, int] = {}
    filled: dict[int, int] = defaultdict(int)
    for state in nx.lexicographical_topological_sort(downward, key=order.__getitem__):
        lowest = max(row_of.values(), default=0)
        # A state that is only ever gone back to joins the states of its time.
        row = max((row_of[above] + 1 for above in downward.predecessors(state)), default=lowest)
        if state != START:
            row = lowest + 1 if state == END else max(row, 1)
        while filled[row] >= _BOXES_IN_A_ROW:
            row += 1
        row_of[state] = row
        filled[row] += 1
    return row_of


def _chain(move: Move, row_of: dict[str, int]) -> list[_Node]:
    source, target = move
    step = 1 if row_of[target] > row_of[source] else -1
    passed = range(row_of[source] + step, row_of[target], step)
    return [source, *(_Lane(target, row) for row in passed), target]


def _centres(rows: list[list[_Node]], links: nx.Graph) -> dict[_Node, float]:
    """Sweep down and up, moving each node towards its neighbours in the row just placed."""
    pulls = {node: [(n, link["weight"]) for n, link in links[node].items()] for node in links}
    centres: dict[_Node, float] = dict.fromkeys(links, 0.0)

    def settle(row: list[_Node], anchors: set[_Node]) -> None:
        wishes, weights = {}, {}
        for node in row:
            near = [pull for pull in pulls[node] if pull[0] in anchors] or [(node, 1)]
            weights[node] = sum(weight for _, weight in near)
            wishes[node] = sum(centres[n] * weight for n, weight in near) / weights[node]
        row.sort(key=wishes.__getitem__)
        centres.update(zip(row, _spread(row, wishes, weights), strict=True))

    for sweep in range(_SWEEPS):
        for placed, row in pairwise(rows[::-1] if sweep % 2 else rows):
            settle(row, set(placed))
    everything = set(links)
    for _ in range(_SWEEPS // 2):
        for row in rows + rows[::-1]:
            settle(row, everything)
    _straighten(rows, centres)
    return centres


def _straighten(rows: list[list[_Node]], centres: dict[_Node, float]) -> None:
    """Put each lane in line with its part above, then below, wherever there is room."""
    for step in (1, -1):
        for row in rows[::step]:
            for at, lane in enumerate(row):
                if not isinstance(lane, _Lane):
                    continue
                x = centres.get(lane._replace(row=lane.row - step), centres[lane])
                left, right = row[:at][-1:], row[at + 1 : at + 2]
                if all(x - centres[n] >= _distance(n, lane) for n in left) and all(
                    centres[n] - x >= _distance(lane, n) for n in right
                ):
                    centres[lane] = x


def _spread(row: list[_Node], wishes: dict[_Node, float], weights: dict[_Node, int]) -> list[float]:
    """The places nearest to the wishes where nothing overlaps: nodes that collide move as one."""
    offsets = list(accumulate((_distance(*pair) for pair in pairwise(row)), initial=0.0))
    blocks: list[tuple[float, int, int]] = []
    for node, offset in zip(row, offsets, strict=True):
        place, weight, size = wishes[node] - offset, weights[node], 1
        while blocks and blocks[-1][0] > place:
            other_place, other_weight, other_size = blocks.pop()
            place = (place * weight + other_place * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        blocks.append((place, weight, size))
    places = (place for place, _, size in blocks for _ in range(size))
    return [place + offset for place, offset in zip(places, offsets, strict=True)]


def _routes(
    chains: dict[Move, list[_Node]], centres: dict[_Node, float], row_of: dict[str, int]
) -> dict[Move, list[Point]]:
    # Arrows meet a box's top or bottom side by side, in the order of where they head.
    sides: dict[tuple[_Node, bool], set[tuple[float, bool]]] = defaultdict(set)
    for chain in chains.values():
        down = _row(chain[1], row_of) > _row(chain[0], row_of)
        sides[chain[0], down].add((centres[chain[1]], down))
        sides[chain[-1], not down].add((centres[chain[-2]], down))

    def port(box: _Node, towards: _Node, down: bool) -> Point:
        at_bottom = _row(towards, row_of) > _row(box, row_of)
        side = sorted(sides[box, at_bottom])
        spacing = min(24, 0.8 * BOX_WIDTH / len(side))
        shift = (side.index((centres[towards], down)) - (len(side) - 1) / 2) * spacing
        return round(centres[box] + shift), _top(_row(box, row_of)) + at_bottom * BOX_HEIGHT

    routes = {}
    for move, chain in chains.items():
        down = row_of[move[1]] > row_of[move[0]]
        edges = (0, BOX_HEIGHT) if down else (BOX_HEIGHT, 0)
        lanes = [
            (round(centres[lane]), _top(_row(lane, row_of)) + edge)
            for lane in chain[1:-1]
            for edge in edges
        ]
        routes[move] = [port(chain[0], chain[1], down), *lanes, port(chain[-1], chain[-2], down)]
    return routes


def _row(node: _Node, row_of: dict[str, int]) -> int:
    return node.row if isinstance(node, _Lane) else row_of[node]


def _top(row: int) -> int:
    return _MARGIN + row * (BOX_HEIGHT + _ROW_GAP)


def _width(node: _Node) -> int:
    return 0 if isinstance(node, _Lane) else BOX_WIDTH


def _distance(left: _Node, right: _Node) -> float:
    widths = _width(left) + _width(right)
    return widths / 2 + (_BOX_GAP if widths else _LANE_GAP)
