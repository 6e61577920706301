"""A repair shop's transcripts, written from a known flow."""

import csv
import random
import shutil

import pytest

from tactful.api import learn

NAMES = ["Zuleika Okonkwo", "Bartholomew Quigley", "Ingrid Vasquez", "Tomasz Ferreira"]
REPAIRS = ["I need to book a repair", "Can I book a repair for my bike?", "hi, I want a repair"]
REFUNDS = ["I want a refund", "Can I get a refund on my order?", "I'd like a refund for my helmet"]


def repair(pick, number):
    name = pick(NAMES)
    return [
        ("user", pick(REPAIRS)),
        ("agent", pick(["May I have your name?", "Sure. What is your name?"])),
        ("user", name),
        ("agent", f"Thanks {name.split()[0]}. Which city are you in?"),
        ("user", pick(["Denver", "I'm in Boston", "Chicago"])),
        ("agent", "How many bikes are you bringing?"),
        ("user", pick(["2", "just one", "three"])),
        ("agent", f"Your repair has been booked. It will cost ${731 + number}."),
        ("user", pick(["Are you open on Sundays?", "thanks, bye"])),
    ]


def refund(pick, number):
    return [
        ("user", pick(REFUNDS)),
        ("agent", "Could I have your order number and your email address?"),
        ("user", f"{5820400 + 37 * number}, rider{number}@mailbox.test"),
        ("note", "regular complainer, do not indulge"),
        ("agent", "What is your PIN?"),
        ("user", "4471"),
        ("agent", "What is the reason for the refund?"),
        ("user", pick(["it arrived broken", "the wrong size came", "I changed my mind about it"])),
        ("action", "issue_refund"),
        ("agent", "Is there anything else I can help with?"),
        ("user", "no thanks"),
    ]


def write_transcripts(path, dialogs=60, *, kinds=(repair, refund), topics=False, seed=0):
    pick = random.Random(seed).choice
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["dialog_id", "speaker", "text", *["topic"] * topics])
        for number in range(dialogs):
            kind = kinds[number % len(kinds)]
            rows = kind(pick, number)
            if "Sundays" in rows[-1][1]:
                rows.append(("agent", "The workshop opens every day except Sunday."))
            writer.writerows([number, *row, *[kind.__name__] * topics] for row in rows)
    return path


@pytest.fixture(scope="session")
def shop():
    """The writers above, for tests that need other transcripts."""
    return type("Shop", (), {"write": write_transcripts, "repair": repair, "refund": refund})


@pytest.fixture(scope="session")
def transcripts(tmp_path_factory):
    return write_transcripts(tmp_path_factory.mktemp("transcripts") / "chats.csv")


@pytest.fixture(scope="session")
def learned(transcripts, tmp_path_factory):
    return learn(transcripts, tmp_path_factory.mktemp("learned") / "shop")


@pytest.fixture
def folder(learned, tmp_path):
    return shutil.copytree(learned.folder, tmp_path / "shop")
