"""What each format's reader gives: messages whose speakers have no roles yet, and notes."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tactful.corpus.dialogs import Note, Speaker
from tactful.errors import TactfulError

# Terminal colours, control characters, zero-width marks, and halves of an emoji cut in two.
_UNPRINTABLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).replace("\xa0", " ").replace("\u202f", " ")


@dataclass(slots=True)
class Message:
    dialog: str
    # As the file has it: "Customer", "Sam", "Agent (Sam)".
    speaker: str
    text: str
    path: Path
    line: int | None = None
    # Set where the format itself says whose side a speaker is on.
    role: Speaker | None = None
    # An internal note is not said to the customer, whoever wrote it.
    internal: bool = False
    is_action: bool = False
    time: str = ""
    sequence: int | None = None
    author: str = ""
    label: str = ""
    topic: str = ""
    outcome: str = ""
    participants: tuple[str, ...] = ()


class NotTranscriptError(TactfulError):
    """A sound file of some other kind. Inside a folder it is noted and passed over."""


class Notes:
    """Counts what was left out or reinterpreted, by reason."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def add(self, reason: str, path: Path | str, line: int | None = None) -> None:
        self._counts[reason] += 1
        if reason not in self._first:
            self._first[reason] = f"{path}:{line}" if line else str(path)

    def summary(self) -> tuple[Note, ...]:
        return tuple(Note(why, count, self._first[why]) for why, count in self._counts.items())
