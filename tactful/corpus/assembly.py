"""From messages with roles to dialogs: cleaned, grouped and in the order they were spoken."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from tactful.corpus.dialogs import Dialog, Utterance
from tactful.corpus.messages import Message, Notes, printable
from tactful.corpus.timestamps import day_comes_first, parse_timestamp

MAX_MESSAGE_LENGTH = 100_000
_HTML = re.compile(r"<(?:p|div)\b[^<>]*>.*</(?:p|div)>", re.DOTALL)
_BREAK = re.compile(r"<br ?/?>|</(?:p|div|li)>")
_INTERNAL = re.compile(
    r"(?i)[\[(](?:internal|private)(?: note| comment)?[\])]|\[note\]|"
    r"(?:internal|private)(?: note| comment):|internal:"
)


def usable(messages: Iterable[Message], notes: Notes) -> Iterator[Message]:
    """The messages that have text, cleaned of markup."""
    bare: dict[tuple[Path, str], Message] = {}
    latest: dict[tuple[Path, str], Message] = {}
    for message in messages:
        key = message.path, message.dialog
        if len(message.text) > MAX_MESSAGE_LENGTH:
            reason = f"Messages of more than {MAX_MESSAGE_LENGTH:,} characters left out"
            notes.add(reason, message.path, message.line)
            continue
        message.text = _plain(message.text)
        if not message.text:
            notes.add("Messages with no text left out", message.path, message.line)
            # A row may be there only to give the dialog's topic or outcome.
            _inherit(latest.get(key) or bare.setdefault(key, message), message)
            continue
        if key in bare:
            _inherit(message, bare.pop(key))
        if not message.speaker:
            notes.add("Messages with no speaker taken as system rows", message.path, message.line)
        message.internal |= not message.speaker or _INTERNAL.match(message.text) is not None
        latest[key] = message
        yield message


def assemble(messages: Sequence[Message], notes: Notes) -> tuple[Dialog, ...]:
    stamps: dict[Path, list[str]] = defaultdict(list)
    grouped: dict[tuple[Path, str], list[int]] = defaultdict(list)
    for position, message in enumerate(messages):
        stamps[message.path].append(message.time)
        grouped[message.path, message.dialog].append(position)
    day_first = {path: day_comes_first(times) for path, times in stamps.items()}
    for path in (path for path, first in day_first.items() if first is None):
        notes.add("Files whose dates could be read either way, kept in file order", path)
    files_with = Counter(name for _, name in grouped)
    dialogs = []
    for (path, name), positions in grouped.items():
        own = [messages[position] for position in positions]
        if files_with[name] > 1:
            notes.add("Dialogs kept apart from one with the same id in another file", path)
        utterances = [_utterance(messages[at], at, day_first[path], notes) for at in positions]
        ordered = _in_order(utterances, own)
        if ordered != utterances:
            notes.add("Dialogs put in order of time or turn number", path, own[0].line)
        if not {"agent", "user"} <= {each.speaker for each in utterances}:
            notes.add("Dialogs in which only one side speaks", path, own[0].line)
        dialogs.append(
            Dialog(
                f"{path}:{name}" if files_with[name] > 1 else name,
                tuple(ordered),
                topic=next((each.topic for each in own if each.topic), None),
                outcome=next((each.outcome for each in reversed(own) if each.outcome), None),
                participants=tuple(dict.fromkeys(n for each in own for n in each.participants)),
            )
        )
    return tuple(dialogs)


def _plain(text: str) -> str:
    text = printable(text).strip()
    if _HTML.fullmatch(text):
        text = html.unescape(re.sub(r"<[^<>]*>", "", _BREAK.sub("\n", text))).strip()
    return text


def _inherit(message: Message, other: Message) -> None:
    message.topic = message.topic or other.topic
    message.outcome = message.outcome or other.outcome


def _utterance(message: Message, position: int, day_first: bool | None, notes: Notes) -> Utterance:
    timestamp = None
    if message.time and day_first is not None:
        timestamp = parse_timestamp(message.time, day_first=day_first)
        if timestamp is None:
            notes.add("Times with no readable date not used", message.path, message.line)
    return Utterance(
        message.role or "system",
        message.text,
        position,
        timestamp,
        message.author or None,
        message.label or None,
        message.is_action or message.speaker.lower() in ("action", "tool", "function"),
    )


def _in_order(utterances: list[Utterance], messages: list[Message]) -> list[Utterance]:
    times = [each.timestamp.timestamp() for each in utterances if each.timestamp]
    numbers = [float(each.sequence) for each in messages if each.sequence is not None]
    # Turn numbers that start again are not an order.
    if len(set(numbers)) < len(utterances) and numbers != sorted(numbers, reverse=True):
        numbers = []
    known = [column for column in (numbers, times) if len(column) == len(utterances)]
    keys = list(zip(*known, strict=True))
    if not keys:
        return utterances
    places = list(range(len(keys)))
    # Newest first: messages of the same minute are the wrong way round too.
    if keys[0] > keys[-1] and all(a >= b for a, b in pairwise(keys)):
        places.reverse()
    return [utterances[place] for place in sorted(places, key=keys.__getitem__)]
