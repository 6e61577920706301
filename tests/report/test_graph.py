from itertools import combinations, pairwise

import networkx as nx
import pytest

from tactful.report.graph import MAX_ARROWS, Graph, first_view
from tactful.report.layout import BOX_HEIGHT, BOX_WIDTH, lay_out


def test_counts_moves_conversations_and_replies(make_task):
    graph = Graph(make_task([("REQUEST ask_a WAIT ask_a INFORM bye", None, 3), ("GREET", None, 1)]))
    assert graph.moves == {
        ("start", "agent:ask_a"): 3,
        ("agent:ask_a", "agent:ask_a"): 3,
        ("agent:ask_a", "agent:bye"): 3,
        ("agent:bye", "end"): 3,
        ("start", "end"): 1,
    }
    assert graph.reached == {"start": 4, "agent:ask_a": 3, "agent:bye": 3, "end": 4}
    assert graph.replies["agent:ask_a"] == {"user:wait": 3, "user:inform": 3}


def test_an_opening_stays_first_even_if_only_short_conversations_have_it(make_task):
    graph = Graph(make_task([("hello a", None, 3), ("a b c d e f g", None, 30)]))
    assert graph.states[:3] == ["start", "agent:hello", "agent:a"]


@pytest.mark.parametrize(("states", "seed"), [(1, 0), (3, 1), (8, 2), (20, 3), (40, 4), (80, 5)])
def test_pruning_keeps_common_moves_and_leaves_no_state_stranded(tangled_task, states, seed):
    graph = Graph(tangled_task(states, seed))
    views = graph.views()
    for view in views:
        common = {m for m, n in graph.moves.items() if n >= view.least and m[0] != m[1]}
        drawn = nx.DiGraph(list(view.moves))
        assert common <= set(view.moves) and len(common) <= MAX_ARROWS
        assert nx.descendants(drawn, "start") | {"start"} == set(view.states)
        assert nx.ancestors(drawn, "end") | {"end"} == set(view.states)
    assert all(len(less.moves) < len(more.moves) for less, more in pairwise(views))
    assert len(views[first_view(views)].moves) <= 40


def test_the_fullest_view_of_a_small_graph_is_all_of_it(shop):
    graph = Graph(shop.tasks[1])
    assert graph.views()[-1].moves == graph.moves
    assert graph.views()[-1].share == 1


@pytest.mark.parametrize(("states", "seed"), [(1, 0), (8, 1), (20, 2), (40, 3)])
def test_no_box_overlaps_another_or_lies_under_an_arrow(tangled_task, states, seed):
    for view in Graph(tangled_task(states, seed)).views():
        layout = lay_out(view)
        for (x, y), (other_x, other_y) in combinations(layout.boxes.values(), 2):
            assert abs(x - other_x) > BOX_WIDTH or abs(y - other_y) > BOX_HEIGHT
        for (source, target), points in layout.arrows.items():
            touched = [
                [
                    state
                    for state, (left, top) in layout.boxes.items()
                    if 0 <= x - left <= BOX_WIDTH and 0 <= y - top <= BOX_HEIGHT
                ]
                for x, y in points
            ]
            assert touched == [[source], *[[]] * (len(points) - 2), [target]]
            assert all(0 < x < layout.width and 0 < y < layout.height for x, y in points)


def test_a_single_route_is_drawn_as_a_straight_line(make_task):
    (view,) = Graph(make_task([("a b c", None, 5)])).views()
    xs, ys = zip(*lay_out(view).boxes.values(), strict=True)
    assert len(set(xs)) == 1 and list(ys) == sorted(set(ys))
