import json

from typer.testing import CliRunner

from tactful.api import tag
from tactful.cli.main import app

INTERLEAVED = """\
chat,who,text
a,Ann,I want a refund
b,Bob,I need to book a repair
b,Sam,How many bikes are you bringing?
a,Sam,What is the reason for the refund?
a,Ann,"This is terrible, I am so disappointed"
b,Bob,two
"""


def test_lines_follow_the_input(learned, tmp_path):
    (tmp_path / "chats.csv").write_text(INTERLEAVED)
    options = ["--agent", "Sam", "--speaker-column", "who", "--dialog-column", "chat"]
    arguments = ["tag", str(tmp_path / "chats.csv"), "--project", str(learned.folder), *options]
    lines = [json.loads(line) for line in CliRunner().invoke(app, arguments).stdout.splitlines()]
    assert [line["dialog_id"] for line in lines] == list("abbaab")
    assert list(lines[0]) == ["dialog_id", "speaker", "text", "state", "act", "tactics", "beliefs"]
    assert [line["act"] for line in lines[:4]] == ["request", "request", "ask", "ask"]
    assert lines[5]["state"] == lines[2]["state"] != lines[3]["state"]
    assert lines[4]["beliefs"]["disappointed"] > 0.5


def test_masked_tags_hold_no_address(transcripts):
    texts = " ".join(each.text for each in tag(transcripts, mask=True))
    assert "[email]" in texts
    assert "mailbox" not in texts
