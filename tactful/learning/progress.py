"""Telling a caller how far a long job has come."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Progress = Callable[[str, int, int], None]
"""Told the name of a stage, how much of it is done, and out of how much."""

Item = TypeVar("Item")
_UPDATES = 100


def silent(stage: str, done: int, total: int) -> None:
    """The default: tell nobody."""


def tracked(items: Sequence[Item], stage: str, progress: Progress) -> Iterator[Item]:
    stride = 1 + len(items) // _UPDATES
    for done, item in enumerate(items):
        if done % stride == 0:
            progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Bars on standard error, or one line a stage where that is no terminal."""
    from rich.console import Console
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

    console = Console(stderr=True)
    bars = Bars(console=console, disable=not console.is_terminal, redirect_stdout=False)
    started: dict[str, TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        if stage not in started:
            started[stage] = bars.add_task(stage)
            if not console.is_terminal:
                console.print(f"{stage}...")
        bars.update(started[stage], completed=done if total else 1, total=total or 1)

    with bars:
        yield show
