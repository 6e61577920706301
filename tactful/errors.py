"""Mistakes that a user can put right, reported without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class TactfulError(Exception):
    """Says what is wrong, where, and what to do about it."""

    def __init__(
        self, message: str, *, path: Path | str | None = None, line: int | None = None
    ) -> None:
        place = "".join(f"{part}:" for part in (path, line) if part is not None)
        super().__init__(f"{place} {message}" if place else message)


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """A sentence naming the choice that was probably meant, or else all of them."""
    names = sorted(choices)
    if close := get_close_matches(wrong.lower(), names, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Choose from: {', '.join(names)}." if names else "None are declared."
