"""The flow graphs in Graphviz's DOT language, a cluster for each task."""

import textwrap
from collections.abc import Iterator, Sequence

from tactful.report.chapter import Chapter

_FILLS = {
    "question": "#dbeafe",
    "statement": "#ede9fe",
    "answer": "#ccfbf1",
    "system": "#fef3c7",
    "built_in": "#f1f5f9",
    "dropped": "#ffffff",
    "terminal": "#cbd5e1",
}
# Graphviz reads backslash escapes and HTML entities inside a quoted label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def as_dot(chapters: Sequence[Chapter]) -> str:
    lines = [
        "digraph flow {",
        '  graph [fontname="Helvetica", labeljust=l];',
        '  node [fontname="Helvetica", shape=box, style="rounded,filled", color="#64748b"];',
        '  edge [fontname="Helvetica", fontsize=10, color="#64748b"];',
        *(line for chapter in chapters if chapter.views for line in _cluster(chapter)),
        "}",
    ]
    return "\n".join(lines) + "\n"


def _cluster(chapter: Chapter) -> Iterator[str]:
    graph, view, ids = chapter.graph, chapter.views[-1], chapter.ids
    yield f"  subgraph cluster_{chapter.id} {{"
    yield f"    label={_label(chapter.title, chapter.size)};"
    for state in view.states:
        label = _label(graph.title(state), graph.reached[state])
        yield f'    {ids[state]} [label={label}, fillcolor="{_FILLS[chapter.kind(state)]}"];'
    repeats = {(state, state): graph.moves[state, state] for state in view.states}
    for (source, target), count in (view.moves | repeats).items():
        if count:
            width = 0.5 + 4 * min(count / chapter.size, 1)
            style = f"label={count}, weight={count}, penwidth={width:.1f}"
            yield f"    {ids[source]} -> {ids[target]} [{style}];"
    yield "  }"


def _label(text: str, count: int) -> str:
    printable = "".join(char if char.isprintable() else " " for char in text)
    lines = [line.translate(_ESCAPES) for line in textwrap.wrap(printable, 28, max_lines=4)]
    return '"' + "\\n".join([*lines, f"({count})"]) + '"'
