"""Time Tactful beside stock Rasa on the travel task: ./run python -m benchmarks.against_stock

Prints a Markdown table. Takes about twenty minutes, most of it stock Rasa's training.
"""

import asyncio
import csv
import shutil
import sys
import tempfile
import time
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from statistics import median

from benchmarks.assistants import Send, free_port, rasa_run, seconds_to_run, tactful_chat
from benchmarks.stock_rasa.building import build
from tactful.project import Project

ROOT = Path(__file__).parents[1]
BOOKING = [
    "I want to book a trip",
    "to {destination}",
    "leaving on August 13",
    "from {origin}",
    "for 5 nights",
    "2 adults",
    "my budget is $9000",
    "3 stars",
    "what class is the flight?",
    "the first one",
    "yes please",
    "let's start over",
]
ROUTES = [("Boston", "Rome"), ("Denver", "Lisbon"), ("Miami", "Paris"), ("Seattle", "Tokyo")]
CONVERSATIONS = 16
LARGE_CATALOG = 100_000
HIGHER_IS_BETTER = f"Turns a second, {CONVERSATIONS} conversations"


async def book(send: Send, sender: str, number: int) -> list[float]:
    """Each turn's milliseconds. An assistant that does not book the trip is not timed."""
    origin, destination = ROUTES[number % len(ROUTES)]
    times, heard = [], []
    for text in BOOKING:
        began = time.perf_counter()
        heard.append(await send(sender, text.format(origin=origin, destination=destination)))
        times.append(1000 * (time.perf_counter() - began))
    if not all(heard) or "is booked" not in heard[-2]:
        raise RuntimeError(f"the booking went wrong: {heard}")
    return times


async def measure(assistant: AbstractAsyncContextManager[Send]) -> dict[str, float]:
    began = time.perf_counter()
    async with assistant as send:
        if not await send("first", "hello"):
            raise RuntimeError("no reply to the first message")
        first_reply = time.perf_counter() - began
        await book(send, "warm-up", 0)
        short = [ms for n in range(8) for ms in await book(send, f"short-{n}", n)]
        long = [await book(send, "long", n) for n in range(10)]
        began = time.perf_counter()
        await asyncio.gather(*(book(send, f"crowd-{n}", n) for n in range(CONVERSATIONS)))
        crowd = time.perf_counter() - began
    return {
        "Start to first reply, s": first_reply,
        "Median turn, ms": median(short),
        "Median of turns 109-120, ms": median(long[-1]),
        HIGHER_IS_BETTER: CONVERSATIONS * len(BOOKING) / crowd,
    }


def copy_travel(folder: Path, actions_port: int) -> Path:
    for name in ("data", "rules", "actions"):
        shutil.copytree(ROOT / name, folder / name)
    for file in ROOT.glob("*.yml"):
        text = file.read_text().replace("5055", str(actions_port))
        # Stock Rasa's form has no such question, and both are to hold the same conversation.
        (folder / file.name).write_text(text.replace("[rating, amenities]", "[rating]"))
    return folder


def enlarge_catalog(folder: Path) -> None:
    with (ROOT / "data/catalog.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    with (folder / "data/catalog.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows({**rows[n % len(rows)], "id": f"T{n}"} for n in range(LARGE_CATALOG))


async def run(scratch: Path) -> dict[str, dict[str, float]]:
    port, training = free_port(), "Training from nothing, s"
    stock, chat, plain, large = (scratch / name for name in ("stock", "chat", "plain", "large"))
    build(Project(ROOT), stock, port)
    for folder in (chat, plain, large):
        copy_travel(folder, port)
    enlarge_catalog(large)
    # With no input, `tactful chat` trains, loads the model and ends.
    contenders = {
        "Stock Rasa": (stock, ["rasa", "train"], rasa_run(stock, port)),
        "`tactful chat`": (chat, ["tactful", "chat"], tactful_chat(chat)),
        "Tactful in `rasa run`": (plain, ["rasa", "train"], rasa_run(plain, port)),
        f"`tactful chat`, {LARGE_CATALOG:,} trips": (
            large,
            ["tactful", "chat"],
            tactful_chat(large),
        ),
    }
    results = {}
    for name, (folder, command, assistant) in contenders.items():
        print(f"Timing {name}", file=sys.stderr)
        results[name] = {training: seconds_to_run(folder, *command), **await measure(assistant)}
    return results


def table(results: dict[str, dict[str, float]]) -> str:
    (_, stock), *ours = results.items()
    rows = [["Measure", *results], ["---"] * (len(results) + 1)]
    for name, base in stock.items():
        figures = [result[name] for _, result in ours]
        gains = [figure / base if name == HIGHER_IS_BETTER else base / figure for figure in figures]
        cells = [f"{figure:.1f} ({gain:.1f}x)" for figure, gain in zip(figures, gains, strict=True)]
        rows.append([name, f"{base:.1f}", *cells])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    folder = Path(tempfile.mkdtemp(prefix="tactful-benchmark-"))
    print(f"Logs are in {folder}, which stays if the run fails.", file=sys.stderr)
    print(table(asyncio.run(run(folder))))
    shutil.rmtree(folder)
