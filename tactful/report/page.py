"""The report as one HTML page that loads nothing and runs only its own script."""

import base64
import hashlib
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tactful.flow.symbols import user
from tactful.report.chapter import Chapter
from tactful.report.content import Content
from tactful.report.findings import Share
from tactful.report.graph import View, first_view, sentence_case
from tactful.report.layout import BOX_HEIGHT, BOX_WIDTH, lay_out
from tactful.report.outcomes import Outcomes
from tactful.report.rules import MAIN_RULES

_ASSETS = Path(__file__).with_name("assets")
_LETTERS_IN_A_BOX = 19
# Fewer bad endings than this in one place are no headline.
_STANDS_OUT = 3
_ACTS = {
    "accept": "Accepts",
    "affirm": "Says yes",
    "ask_alternative": "Asks for something else",
    "ask_human": "Asks for a person",
    "ask_question": "Asks a question",
    "ask_why": "Asks why",
    "change": "Wants a change",
    "complain": "Complains",
    "deny": "Says no",
    "dont_care": "Has no preference",
    "goodbye": "Says goodbye",
    "greet": "Says hello",
    "inform": "Gives details",
    "out_of_scope": "Says something else",
    "request": "Makes the request",
    "select": "Picks an option",
    "thank": "Says thanks",
    "wait": "Asks for a moment",
}


def as_page(content: Content, chapters: Sequence[Chapter], outcomes: Outcomes) -> str:
    jinja = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(percent=_percent, counted=_counted, number="{:,}".format, act=_act)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    style, script = (
        (_ASSETS / name).read_text(encoding="utf-8") for name in ("report.css", "report.js")
    )
    nothing = Share(0, 0)
    endings = [(chapter, *ending) for chapter in chapters for ending in chapter.endings.items()]
    return jinja.get_template("report.html").render(
        content=content,
        chapters=chapters,
        outcomes=outcomes,
        learned=[chapter for chapter in chapters if not chapter.task.hands_off],
        good=sum((chapter.good for chapter in chapters), nothing),
        explained=sum((chapter.explained for chapter in chapters), nothing),
        agreed=sum((chapter.agreed for chapter in chapters), nothing),
        worst=sorted(
            (entry for entry in endings if entry[2].part >= _STANDS_OUT),
            key=lambda entry: -entry[2].part,
        ),
        clearest=sorted(
            ((c, contrast) for c in chapters for contrast in c.contrasts if contrast.is_clear),
            key=lambda entry: -abs(entry[1].gap) * entry[1].with_it.whole,
        ),
        drawings={chapter.id: _drawing(chapter) for chapter in chapters if chapter.views},
        main_rules=MAIN_RULES,
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
            "base-uri 'none'; form-action 'none'"
        ),
    )


def _drawing(chapter: Chapter) -> dict[str, Any]:
    graph = chapter.graph
    return {
        "box": [BOX_WIDTH, BOX_HEIGHT],
        "conversations": chapter.size,
        "states": {
            identifier: {
                "title": graph.title(state),
                "lines": textwrap.wrap(
                    graph.title(state), _LETTERS_IN_A_BOX, max_lines=2, placeholder="…"
                ),
                "kind": chapter.kind(state),
                "reached": graph.reached[state],
                "endedBadly": chapter.endings[state].part if state in chapter.endings else 0,
            }
            for state, identifier in chapter.ids.items()
        },
        "first": first_view(chapter.views),
        "views": [_view(chapter, view) for view in chapter.views],
    }


def _view(chapter: Chapter, view: View) -> dict[str, Any]:
    layout, ids = lay_out(view), chapter.ids
    moves = f"Moves made {view.least:,} times or more" if view.least > 1 else "Every move"
    return {
        "caption": f"{moves}: {len(view.states) - 2} of {_counted(len(ids) - 2, 'state')}, "
        f"{_percent(view.share)} of what happened",
        "size": [layout.width, layout.height],
        "boxes": {ids[state]: corner for state, corner in layout.boxes.items()},
        "arrows": [
            [ids[source], ids[target], count, layout.arrows[source, target]]
            for (source, target), count in sorted(view.moves.items(), key=lambda move: move[1])
        ],
    }


def _percent(share: float) -> str:
    """Rounding never claims all or none."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _act(symbol: str) -> str:
    act = symbol.removeprefix(user(""))
    return _ACTS.get(act) or sentence_case(act.replace("_", " "))


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
