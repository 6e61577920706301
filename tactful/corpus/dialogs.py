"""Conversations, in the one shape that every transcript format is read into."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Literal

# "system" is whatever was not said to the other party: notices, internal notes, uses of a tool.
Speaker = Literal["agent", "user", "system"]


@dataclass(frozen=True, slots=True)
class Utterance:
    """One message."""

    speaker: Speaker
    text: str
    # Its place in the whole input, from 0.
    position: int = 0
    timestamp: datetime | None = None
    author: str | None = None
    # A public corpus's own annotation: for evaluation, never for fitting.
    label: str | None = None
    # A system row that records the agent using another system, as opposed to a notice or a note.
    is_action: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    """What one speaker sent before anybody else did."""

    speaker: Speaker
    parts: tuple[Utterance, ...]

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)


@dataclass(frozen=True, slots=True)
class Dialog:
    id: str
    utterances: tuple[Utterance, ...]
    topic: str | None = None
    outcome: str | None = None
    # People whom the export names outside the messages, in a customer column for example.
    participants: tuple[str, ...] = ()

    def turns(self, *, system: bool = True) -> list[Turn]:
        """Consecutive messages of one speaker, joined. Without system rows if `system` is off."""
        kept = (each for each in self.utterances if system or each.speaker != "system")
        return [Turn(who, tuple(parts)) for who, parts in groupby(kept, lambda u: u.speaker)]


@dataclass(frozen=True, slots=True)
class Note:
    """Input that was not used, or not used as it stood, and why."""

    reason: str
    count: int
    # The file, and line if it has lines, of the first case.
    first: str = ""

    def __str__(self) -> str:
        return f"{self.reason}: {self.count:,}" + (f" (first: {self.first})" if self.first else "")


@dataclass(frozen=True, slots=True)
class Corpus:
    dialogs: tuple[Dialog, ...]
    notes: tuple[Note, ...] = ()

    def in_input_order(self) -> Iterator[tuple[Dialog, Utterance]]:
        """Every utterance with its dialog, as the files had them, even if dialogs interleave."""
        pairs = [(dialog, each) for dialog in self.dialogs for each in dialog.utterances]
        return iter(sorted(pairs, key=lambda pair: pair[1].position))
