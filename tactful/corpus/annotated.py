"""Public corpora whose turns carry dialog acts, read from their publishers' formats.

Acts, slots and domains keep the publisher's names, in lower case.
"""

import gzip
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tactful.errors import TactfulError

Speaker = Literal["user", "agent"]


@dataclass(frozen=True)
class Act:
    name: str
    domain: str
    """SGD's service ("hotels_2"), or MultiWOZ's domain ("hotel", "booking", "general")."""
    slot: str | None = None
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class Span:
    """Where a slot's value stands in the text, in characters."""

    slot: str
    start: int
    end: int


@dataclass(frozen=True)
class Turn:
    speaker: Speaker
    text: str
    acts: tuple[Act, ...]
    """In the annotation's order, which is not the order in which the text mentions them."""
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Dialog:
    id: str
    split: str
    domains: tuple[str, ...]
    turns: tuple[Turn, ...]


def read_sgd(path: Path) -> list[Dialog]:
    """Schema-Guided Dialogue (Rastogi et al. 2020), as gzipped JSON with one dialog a line."""
    with reading(path, "gzipped SGD dialogs, one a line"), gzip.open(path) as lines:
        return [_sgd_dialog(json.loads(line)) for line in lines if line.strip()]


def read_multiwoz(path: Path) -> list[Dialog]:
    """MultiWOZ (Budzianowski et al. 2018), as one of ConvLab-2's zipped splits."""
    with reading(path, "a zipped MultiWOZ split"), zipfile.ZipFile(path) as archive:
        member = archive.namelist()[0]
        records = json.loads(archive.read(member))
        return [_multiwoz_dialog(key, Path(member).stem, each) for key, each in records.items()]


@contextmanager
def reading(path: Path, expected: str) -> Iterator[None]:
    """Report a corpus file that is missing, damaged or of another kind."""
    try:
        yield
    except FileNotFoundError:
        raise TactfulError(f"does not exist. It should hold {expected}.", path=path) from None
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile) as error:
        raise TactfulError(f"cannot be read as {expected}: {error}.", path=path) from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TactfulError(f"does not hold {expected}: {error!r}.", path=path) from None


def _sgd_dialog(record: dict[str, Any]) -> Dialog:
    return Dialog(
        id=record["dialogue_id"],
        split=record.get("split", ""),
        domains=tuple(service.lower() for service in record["services"]),
        turns=tuple(map(_sgd_turn, record["turns"])),
    )


def _sgd_turn(turn: dict[str, Any]) -> Turn:
    acts = [
        Act(act["act"].lower(), frame["service"].lower(), act["slot"] or None, tuple(act["values"]))
        for frame in turn["frames"]
        for act in frame["actions"]
    ]
    spans = [
        Span(span["slot"], span["start"], span["exclusive_end"])
        for frame in turn["frames"]
        for span in frame["slots"]
    ]
    speaker: Speaker = "user" if turn["speaker"] == "USER" else "agent"
    return Turn(speaker, turn["utterance"], tuple(acts), tuple(spans))


def _multiwoz_dialog(key: str, split: str, record: dict[str, Any]) -> Dialog:
    goals = record["goal"].items()
    return Dialog(
        id=key,
        split=split,
        domains=tuple(name for name, goal in goals if goal and name not in ("message", "topic")),
        turns=tuple(
            _multiwoz_turn(turn, "agent" if position % 2 else "user")
            for position, turn in enumerate(record["log"])
        ),
    )


def _multiwoz_turn(turn: dict[str, Any], speaker: Speaker) -> Turn:
    acts = []
    for label, pairs in turn["dialog_act"].items():
        domain, name = label.lower().split("-")
        for slot, value in pairs:
            values = () if value in ("none", "?") else (value,)
            acts.append(Act(name, domain, None if slot == "none" else slot.lower(), values))
    # Spans count the words of the tokenised text, both ends included.
    words = turn["text"].split()
    spans = [
        Span(slot.lower(), len(" ".join([*words[:first], ""])), len(" ".join(words[: last + 1])))
        for _, slot, _, first, last in turn["span_info"]
        if first <= last < len(words)
    ]
    return Turn(speaker, " ".join(words), tuple(acts), tuple(spans))
