import html
import os
import re
import subprocess
import sys
from dataclasses import replace

import pydot
import pytest

from tactful.errors import TactfulError
from tactful.report.content import Content
from tactful.report.writing import write_report


def words_of(content, folder):
    page = write_report(content, folder).read_text(encoding="utf-8")
    markup = re.sub(r"<(script|style).*?</\1>", "", page, flags=re.S)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def test_says_what_the_transcripts_contain(shop, tmp_path):
    words = words_of(shop, tmp_path)
    for expected in [
        "55 conversations with 428 messages, and found 2 topics",
        "96% of conversations have a learned flow 53 of 55",
        "99% of agents' moves are explained 211 of 214",
        "75% agreement",
        "77% ended well 41 of 53",
        "Ask order before Use refund in 41 of 41",
        "Comes last Bye",
        "12 conversations ended badly after Refuse",
        "Good resolved 41 Bad escalated 12",
        "Blank rows: 3",
    ]:
        assert expected in words
    assert "estimate" not in words


def test_says_so_when_outcomes_are_estimated(make_task, tmp_path):
    task = make_task([("REQUEST a THANK", None, 6), ("REQUEST b COMPLAIN", None, 6)])
    words = words_of(Content([task], 12, 36), tmp_path)
    assert "50% seem to have ended well" in words
    assert "Where conversations end badly estimated" in words


def test_does_not_quote_an_outcome_that_few_conversations_have(make_task, tmp_path):
    task = make_task([("a", "solved", 5), ("a", "solved by ringing wendell", 1)])
    assert "wendell" not in words_of(Content([task], 6, 6), tmp_path)


@pytest.mark.parametrize(
    "scripts", [None, [], [("", None, 1)], [("REQUEST", "no", 5)], [("a", None, 1)]]
)
def test_next_to_nothing_still_makes_a_report(make_task, scripts, tmp_path):
    tasks = [] if scripts is None else [replace(make_task(scripts), flow=None)] * 2
    assert "Tactful read 0 conversations" in words_of(Content(tasks, 0, 0), tmp_path)
    assert pydot.graph_from_dot_file(tmp_path / "flow.dot")


def test_dot_has_a_cluster_for_each_task_with_its_counts(shop, tmp_path):
    write_report(shop, tmp_path)
    (graph,) = pydot.graph_from_dot_file(tmp_path / "flow.dot")
    refund, wholesale = graph.get_subgraphs()
    labels = {node.get_name(): node.get_label() for node in refund.get_nodes()}
    counts = {
        (labels[edge.get_source()], labels[edge.get_destination()]): edge.get_label()
        for edge in refund.get_edges()
    }
    assert counts[r'"Ask email\n(52)"', r'"Refuse\n(12)"'] == "12"
    assert len(wholesale.get_edges()) == 2


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ('x"]; a -> b [URL="y', r"X\"]; a -> b [URL=\"y"),
        ("\\N &lt; \\", r"\\N &amp;lt; \\"),
        ("a\0b\n\ud83d", "A b"),
    ],
)
def test_a_name_stays_a_label_in_dot(make_task, name, label, tmp_path):
    task = make_task([("a", None, 1)], name)
    task = replace(task, states={"agent:a": replace(task.states["agent:a"], name=name)})
    write_report(Content([task], 1, 1), tmp_path)
    (graph,) = pydot.graph_from_dot_file(tmp_path / "flow.dot")
    (cluster,) = graph.get_subgraphs()
    assert len(cluster.get_edges()) == 2
    assert cluster.get_nodes()[1].get_label() == f'"{label}\\n(1)"'


def test_the_same_content_gives_the_same_bytes_in_any_process(tangled_task, tmp_path):
    (tmp_path / "make.py").write_text(
        "import sys; from pathlib import Path\n"
        "from tactful.report.content import *\n"
        "from tactful.report.writing import write_report\n"
        f"task = {replace(tangled_task(12, 0), flow=None)!r}\n"
        "write_report(Content([task], 1, 1), Path(sys.argv[1]))\n"
    )
    for seed in "12":
        variables = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "make.py", seed], cwd=tmp_path, env=variables, check=True)
    for name in ("report.html", "flow.dot"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_a_folder_that_cannot_be_written_is_named(shop, tmp_path):
    (tmp_path / "report.html").mkdir()
    with pytest.raises(TactfulError, match=r"report\.html: cannot be written"):
        write_report(shop, tmp_path)
