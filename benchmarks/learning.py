"""Time `tactful learn` and `tactful tag`: ./run python -m benchmarks.learning CORPORA

Each input is a CSV with only dialog_id, speaker and text. Prints a Markdown table.
"""

import csv
import itertools
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from tactful.corpus.dialogs import Dialog
from tactful.corpus.reading import read_transcripts

FILES = {
    "SGD hotels": ["sgd/hotels.jsonl.gz"],
    "STAR": ["star/dialogues.jsonl.gz"],
    "ABCD": ["abcd/dev.jsonl.gz"],
    "others": [
        "sgd/flights.jsonl.gz",
        "multiwoz/val.json.zip",
        "multiwoz/test.json.zip",
        "craigslist/dialogs.jsonl.gz",
        "persuasion/full_dialog.csv",
    ],
}
SMALL, LARGE = 20_000, 200_000


def write(path: Path, dialogs: Iterable[Dialog], most: int | None) -> tuple[int, int]:
    """Returns how many utterances were written, and how many of them differ."""
    spoken = (
        (number, utterance.speaker, utterance.text)
        for number, dialog in enumerate(dialogs)
        for utterance in dialog.utterances
        if utterance.speaker != "system"
    )
    rows = list(itertools.islice(spoken, most))
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("dialog_id", "speaker", "text"), *rows])
    return len(rows), len({text for _, _, text in rows})


def run(*arguments: object) -> tuple[float, float, str]:
    """Seconds, peak megabytes and output."""
    began = time.perf_counter()
    command = ["tactful", *map(str, arguments)]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    printed = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{' '.join(command)} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1024, printed


def main(corpora: Path, scratch: Path) -> None:
    read = {
        name: [dialog for file in files for dialog in read_transcripts([corpora / file]).dialogs]
        for name, files in FILES.items()
    }
    mixed = [dialog for dialogs in read.values() for dialog in dialogs]
    random.Random(0).shuffle(mixed)
    inputs = {
        "SGD hotels": (read["SGD hotels"], None),
        "STAR `ride_book`": ([each for each in read["STAR"] if each.topic == "ride_book"], None),
        "ABCD": (read["ABCD"], SMALL),
        "Mixed, small": (mixed, SMALL),
        "Mixed, large": (itertools.cycle(mixed), LARGE),
    }
    print("| Input | Utterances | Distinct | `learn` | Peak memory | Agreement | `tag --project` |")
    print("| --- " * 7 + "|")
    for number, (name, (dialogs, most)) in enumerate(inputs.items()):
        file, project = scratch / f"{number}.csv", scratch / str(number)
        count, distinct = write(file, dialogs, most)
        seconds, megabytes, printed = run("learn", file, "--out", project)
        agreement = re.search(r"makes ([\d,]+) of the agents' ([\d,]+)", printed)
        tagging, _, _ = run("tag", file, "--project", project)
        print(
            f"| {name} | {count:,} | {distinct:,} | {seconds:.0f} s | {megabytes:,.0f} MB "
            f"| {agreement[1]} of {agreement[2]} | {tagging:.0f} s |",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
