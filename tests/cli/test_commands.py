import json
import subprocess

import pytest
from typer.testing import CliRunner

from tactful.cli.main import app
from tactful.errors import TactfulError

KEYS = [
    "sender", "replies", "state", "move", "asked", "skipped", "slots", "act", "tactics",
    "beliefs", "rules", "bid", "offer", "deal",
]  # fmt: skip


def tactful(*arguments, typed=b""):
    return subprocess.run(["tactful", *map(str, arguments)], input=typed, capture_output=True)


def test_json_chat_answers_every_line_with_one_and_survives_bad_ones(trained):
    lines = [
        b'\xef\xbb\xbf{"sender": "a", "text": "to Rome for 3 adults, $2,400.50 at most"}\r',
        b"not json",
        b'{"sender": "a", "text": null}',
        b'["a"]',
        b'{"sender": "\\ud83d", "text": "hi"}',
        b'{"sender": "b", "text": "caf\xe9"}',
        b'{"sender": "a", "text": "from Denver"}',
    ]
    done = tactful("chat", "--json", "--project", trained, typed=b"\n".join(lines))
    first, *bad, other, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, b"")
    assert list(first)[: len(KEYS)] == KEYS
    assert isinstance(first["state"], int)
    assert [sorted(answer) for answer in bad] == [["error", "replies"]] * 4
    assert other["slots"] == {}
    assert last["slots"] == {
        "origin": "Denver",
        "destination": "Rome",
        "adults": 3,
        "budget": 2400.5,
    }


def test_explain_shows_the_rule_and_the_flows_odds(trained):
    done = tactful("chat", "--explain", "--project", trained, typed=b"Rome. My dates are fixed.\n")
    rows = dict(line.split(maxsplit=1) for line in done.stdout.decode().splitlines())
    assert rows["rules"] == "fixed_dates"
    assert rows["flow"].startswith("ask_")


def test_a_mistake_is_one_message_and_a_failing_exit(untrained, edit):
    edit(untrained / "ontology.yml", "type: money", "type: mony")
    line = (untrained / "ontology.yml").read_text().splitlines().index("    type: mony") + 1
    for command in ("check", "chat"):
        done = tactful(command, "--project", untrained)
        assert done.returncode == 1
        assert done.stderr.decode() == (
            f'{untrained}/ontology.yml:{line}: slot "budget" has type "mony". '
            'Did you mean "money"?\n'
        )


def check(folder):
    return CliRunner().invoke(app, ["check", "--project", str(folder)], catch_exceptions=False)


def test_check_passes_the_travel_assistant_and_stores_nothing(untrained):
    before = sorted(untrained.iterdir())
    assert check(untrained).output.count("ok ") == 5
    assert sorted(untrained.iterdir()) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("ontology.yml", "{{ review_score }} out", "{{ review_scor }} out", 'mean "review_score"'),
        ("ontology.yml", "catalog.origin", "catalog.orign", "cannot be said"),
        ("ontology.yml", "{{ cabin }} class.", "{{ cabin class.", "cannot be read"),
        (
            "ontology.yml",
            "Where would you like to go?",
            "Go to {{ hotel }}?",
            'no variable "hotel"',
        ),
        ("ontology.yml", "sympathy: I'm", "sympathy: x {{ sympathy }} I'm", "includes itself"),
        ("ontology.yml", "{column: stars,", "{column: star,", 'mean "stars"'),
        ("ontology.yml", "fare + nightly", "open(fare) + nightly", "A formula holds"),
        ("ontology.yml", "  climate:\n", "  topic: {type: text}\n  climate:\n", 'name "topic"'),
        ("rules/travel.pl", "skip(rating)", "skip(ratings)", r'travel.pl:\d+: .*mean "rating"'),
        ("rules/travel.pl", "any(budget).", "any(budget), budget(high).", "never finishes"),
        ("data/learned/flow.json", '"format": 1', '"format": 2', "Upgrade Tactful"),
    ],
)
def test_check_finds_mistakes_across_files(untrained, edit, file, old, new, message):
    edit(untrained / file, old, new)
    with pytest.raises(TactfulError, match=message):
        check(untrained)
