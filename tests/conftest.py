"""Real assistants on scratch databases, and a customer to talk to them."""

import asyncio
import os
import shutil
import uuid
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT_FILES = ("ontology.yml", "config.yml", "domain.yml", "endpoints.yml", "credentials.yml")
PROJECT_FOLDERS = ("data", "rules", "actions")
TODAY = "2027-01-04"
ANSWERS = {
    "origin": "Boston",
    "destination": "Rome",
    "start_date": "August 13",
    "end_date": "August 18",
    "nights": "5 nights",
    "adults": "2",
    "budget": "$9000",
    "rating": "no",
    "amenities": "no",
    "name": "Ana Souza",
    "email": "ana@example.com",
    "phone": "ana@example.com",
}

os.environ["TACTFUL_TODAY"] = TODAY
os.environ.pop("TACTFUL_DATABASE_URL", None)


class Customer:
    def __init__(self, session):
        self.session, self.sender, self.turns = session, uuid.uuid4().hex, []

    def say(self, *texts):
        for text in texts:
            self.turns.append(asyncio.run(self.session.send(self.sender, text)))
        return self.last

    def answer_all(self, **answers):
        """Answers questions until the assistant does something else."""
        for _ in range(15):
            if self.last.move != "ask":
                return self.last
            self.say({**ANSWERS, **answers}[self.last.asked[0]])
        raise AssertionError(f"still being asked: {self.asked}")

    @property
    def last(self):
        return self.turns[-1]

    @property
    def heard(self):
        return "\n".join(self.last.replies)

    @property
    def asked(self):
        return [slot for turn in self.turns for slot in turn.asked]

    @property
    def deals(self):
        return [deal for deal in self.session.assistant.deals if deal["sender"] == self.sender]


def copy_travel(folder):
    folder.mkdir(exist_ok=True)
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, folder)
    for name in PROJECT_FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def open_session(folder, **options):
    from tactful.project import Project
    from tactful.server.session import Session

    return Session(Project(folder), **options)


@pytest.fixture(scope="session")
def travel(tmp_path_factory):
    """The travel assistant, trained once."""
    return open_session(copy_travel(tmp_path_factory.mktemp("travel")))


@pytest.fixture
def customer(travel):
    return Customer(travel)


@pytest.fixture
def customer_of():
    """Starts the assistant in a folder, and gives a customer of it."""
    return lambda folder, **options: Customer(open_session(folder, **options))


@pytest.fixture
def untrained(tmp_path):
    return copy_travel(tmp_path / "travel")


@pytest.fixture
def trained(travel, tmp_path):
    """A copy of the travel project to edit, with its model and Rasa's cache."""
    skipped = shutil.ignore_patterns("tactful.db*")
    return shutil.copytree(travel.assistant.project.root, tmp_path / "travel", ignore=skipped)


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text()
        assert old in text
        path.write_text(text.replace(old, new, 1))

    return replace


@pytest.fixture(scope="session")
def trips():
    """The travel catalog's rows by id, read without Tactful."""
    import csv

    with (ROOT / "data" / "catalog.csv").open(newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}
