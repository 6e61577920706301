"""The project under Rasa's own commands."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from tactful.flow import symbols
from tactful.flow.flow import fit_flow, save_flows

ROOT = Path(__file__).parents[2]
STORIES = ROOT / "tests" / "test_stories.yml"


def rasa(folder, *arguments, **options):
    command = [ROOT / "run", "rasa", *arguments]
    return subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=300, **options
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listening_addresses(port):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return {
        row[1].split(":")[0] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == "0A"
    }


@contextmanager
def started(folder, port, *arguments):
    command = [ROOT / "run", "rasa", *arguments, "--port", str(port)]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            for _ in range(600):
                if listening_addresses(port) or process.poll() is not None:
                    break
                time.sleep(0.2)
            assert listening_addresses(port) == {"0100007F"}, "not on loopback alone"
            yield process
        finally:
            process.kill()


@pytest.fixture
def project(trained):
    (trained / "tests").mkdir()
    shutil.copy(STORIES, trained / "tests")
    return trained


def test_ours_are_the_only_stories_that_rasa_test_can_find():
    found = [Path(folder, name) for folder, _, names in os.walk(ROOT) for name in names]
    assert [f for f in found if f.name.startswith("test_") and f.suffix in (".yml", ".yaml")] == [
        STORIES
    ]


def test_train_then_test_passes_every_story(project):
    shutil.rmtree(project / "models")
    trained = rasa(project, "train")
    assert trained.returncode == 0, trained.stderr
    tested = rasa(project, "test", "--fail-on-prediction-errors")
    assert tested.returncode == 0, tested.stderr
    stories = len(yaml.safe_load(STORIES.read_text())["stories"])
    report = json.loads((project / "results" / "story_report.json").read_text())
    assert report["conversation_accuracy"]["correct"] == stories >= 20


def test_a_broken_policy_fails_the_stories(project, customer_of):
    backwards = [symbols.ask(slot) for slot in ("budget", "adults", "origin", "destination")]
    save_flows({"book_trip": fit_flow([backwards] * 20)}, project / "data/learned/flow.json")
    customer_of(project)
    tested = rasa(project, "test", "--fail-on-prediction-errors")
    assert tested.returncode != 0
    assert "predicted a wrong action" in tested.stderr + tested.stdout


def test_data_validate_finds_nothing(project):
    validated = rasa(project, "data", "validate")
    assert validated.returncode == 0, validated.stderr


on_linux = pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="reads the socket table")


@on_linux
def test_the_shell_apologises_when_the_action_server_is_down(project, edit):
    edit(project / "endpoints.yml", "5055", str(free_port()))
    with started(project, free_port(), "shell") as shell:
        heard, _ = shell.communicate("hello\n/stop\n", timeout=120)
    assert "something went wrong on my side" in heard


@on_linux
def test_the_shell_books_a_trip_through_the_action_server(project, edit):
    actions_port = free_port()
    edit(project / "endpoints.yml", "5055", str(actions_port))
    script = [
        "Boston to Rome, August 13 to August 18, 2 adults, budget $9000, 4 stars, with wifi",
        '/inform{"adults": 9}',
        "the first one",
        "/back",
        "yes",
        "/stop",
    ]
    with (
        started(project, actions_port, "run", "actions"),
        started(project, free_port(), "shell") as shell,
    ):
        heard, _ = shell.communicate("\n".join(script) + "\n", timeout=120)
    assert "Your trip is booked" in heard
    listed = subprocess.check_output(["tactful", "deals"], cwd=project)
    assert json.loads(listed)["details"]["slots"]["adults"] == 2
