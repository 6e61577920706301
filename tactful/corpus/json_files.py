"""Transcripts in JSON and JSON Lines: rows, or dialogs that hold lists of messages."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from tactful.corpus.columns import DIALOG, OTHER_TEXT, TEXT
from tactful.corpus.messages import Message, Notes, NotTranscriptError
from tactful.corpus.options import ReadOptions
from tactful.corpus.public import public_reader
from tactful.corpus.rasa_events import event_messages, is_event, is_tracker
from tactful.corpus.rows import Cells, row_messages
from tactful.errors import TactfulError
from tactful.tables import column_name

Record = dict[str, Any]
_DIALOG_KEYS = [*(name for name in DIALOG if "_" in name), "id", "uuid", "example_id", "key"]
_LISTS = (
    *("messages", "turns", "utterances", "dialogue", "dialog", "conversation", "conversations"),
    *("transcript", "comments", "chat", "history", "log", "conversation_parts", "events"),
)
_TEXTS = {*TEXT, *OTHER_TEXT}
_key = lru_cache(maxsize=4096)(column_name)


def documents(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a text, with the line it starts on: one for JSON, many for JSON Lines."""
    decoder = json.JSONDecoder(strict=False)
    start, line = 0, 1
    while start < len(text):
        if text[start].isspace():
            line += text[start] == "\n"
            start += 1
            continue
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise TactfulError(
                f"is not valid JSON: {error.msg.removesuffix(' at').lower()} at column "
                f"{error.colno}. Correct it, or export the file again.",
                path=path,
                line=error.lineno,
            ) from None
        except (RecursionError, ValueError):
            raise TactfulError(
                "has JSON too deep or a number too long to read. Export the file again.",
                path=path,
                line=line,
            ) from None
        yield line, value
        line += text.count("\n", start, end)
        start = end


def json_messages(
    text: str, path: Path, options: ReadOptions, notes: Notes, *, alone: bool
) -> Iterator[Message]:
    rows: list[tuple[int | None, Cells]] = []
    events: list[tuple[int | None, Record]] = []
    texts = _TEXTS | {column_name(options.text_column or "text")}
    count = 0
    for line, name, record in _all_records(text, path, texts):
        count += 1
        try:
            if not isinstance(record, dict):
                notes.add("JSON values that are neither messages nor dialogs left out", path, line)
            elif reader := public_reader(record):
                yield from reader(record, name or str(count), path, line, notes)
            elif is_tracker(record):
                sender = {"sender_id": record.get("sender_id") or name or f"{path.stem}-{count}"}
                events += [(line, sender | event) for event in record["events"]]
            elif is_event(record):
                events.append((line, record))
            elif (key := _list_key(record, texts)) is None:
                rows.append((line, _flatten(record)))
            else:
                if not record[key]:
                    notes.add("Dialogs with no messages left out", path, line)
                fallback = name or (str(count) if alone else f"{path.stem}-{count}")
                rows += [(line, cells) for cells in _dialog_rows(record, key, fallback)]
        except (KeyError, IndexError, TypeError, AttributeError, ValueError) as error:
            raise TactfulError(
                f"record {count} lacks a part that its format requires ({error}). Correct or "
                "remove it.",
                path=path,
                line=line,
            ) from None
    yield from event_messages(events, path, notes)
    if rows:
        names = list(dict.fromkeys(name for _, cells in rows for name in cells))
        yield from row_messages(rows, names, path, options, notes, alone=alone)
    elif not count:
        raise NotTranscriptError("holds no messages. Export the transcripts again.", path=path)


def _all_records(text: str, path: Path, texts: set[str]) -> Iterator[tuple[int | None, str, Any]]:
    one_a_line = path.suffix.lower() != ".json" or "\n{" in text
    for line, document in documents(text, path):
        is_list = _is_message_list(document, texts) and not _has_ids(document)
        # Rows whose dialog id has an unusual key look the same, but are rarely role and content.
        if is_list and (one_a_line or _is_chat_message(document[0])):
            document = {"messages": document}
        for name, record in _records(document, "", texts, depth=0):
            yield line if one_a_line else None, name, record


def _records(value: Any, name: str, texts: set[str], depth: int) -> Iterator[tuple[str, Any]]:
    """The rows or dialogs inside any wrapping, each with the key that it was filed under."""
    if depth > 5 or not isinstance(value, list | dict):
        yield name, value
    elif isinstance(value, list):
        if depth and _is_message_list(value, texts) and not _has_ids(value):
            yield name, {"messages": value}
        else:
            for each in value:
                yield from _records(each, "", texts, depth + 1)
    elif public_reader(value) or is_event(value) or is_tracker(value) or _is_own(value, texts):
        yield name, value
    elif inner := {key: each for key, each in value.items() if isinstance(each, list | dict)}:
        for key, each in inner.items():
            yield from _records(each, key, texts, depth + 1)
    else:
        yield name, value


def _is_own(record: Record, texts: set[str]) -> bool:
    return _list_key(record, texts) is not None or _is_message(record, texts)


def _is_message(value: Any, texts: set[str]) -> bool:
    return (
        isinstance(value, dict)
        and any(_key(key) in texts for key in value)
        and ("role" in value or _list_key(value, texts) is None)
    )


def _is_message_list(value: Any, texts: set[str]) -> bool:
    return isinstance(value, list) and any(_is_message(each, texts) for each in value[:5])


def _is_chat_message(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {"role", "content"}


def _has_ids(messages: list[Any]) -> bool:
    first = messages[0]
    return isinstance(first, dict) and (is_event(first) or any(_key(k) in DIALOG for k in first))


def _list_key(record: Record, texts: set[str]) -> str | None:
    """The key of a dialog's messages."""
    for key, value in record.items():
        if isinstance(value, list) and _key(key) in _LISTS and "role" not in record:
            if not value or _is_message_list(value, texts):
                return key
            # Messages whose text has an unusual key, or that are "Speaker: text" strings.
            if isinstance(value[0], str) or (
                isinstance(value[0], dict)
                and not any(isinstance(each, list) for each in value[0].values())
            ):
                return key
    return None


def _dialog_rows(record: Record, key: str, fallback: str) -> Iterator[Cells]:
    shared = _flatten({name: value for name, value in record.items() if name != key})
    dialog = next((shared[name] for name in _DIALOG_KEYS if shared.get(name)), fallback)
    for name in ("metadata", "meta"):
        shared |= {k.removeprefix(f"{name}_"): v for k, v in shared.items() if k.startswith(name)}
    # A ticket's own text, author and time are not those of its messages.
    inherited = {k: v for k, v in shared.items() if k not in _TEXTS | {"name", "type", "source"}}
    for message in record[key]:
        if isinstance(message, str):
            speaker, colon, text = message.partition(":")
            message = {"speaker": speaker, "text": text} if colon else {"text": message}
        yield {"dialog_id": dialog} | inherited | _flatten(message)


def _flatten(record: Record, prefix: str = "") -> Cells:
    """{"author": {"type": "agent"}} gives the cell author_type."""
    cells: Cells = {}
    for key, value in record.items():
        name = prefix + _key(key)
        if isinstance(value, dict):
            cells |= {} if prefix.count("_") > 2 else _flatten(value, f"{name}_")
        elif isinstance(value, list):
            # Content in parts, or a list of tags.
            parts = [part.get("text") if isinstance(part, dict) else part for part in value]
            joint = "\n" if name in _TEXTS else ", "
            cells[name] = joint.join(part for part in parts if isinstance(part, str))
        else:
            cells[name] = "" if value is None else str(value).strip()
    return cells
