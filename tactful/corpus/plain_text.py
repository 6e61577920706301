"""Transcripts typed or saved as "Speaker: text" lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tactful.corpus.messages import Message, Notes, NotTranscriptError, printable
from tactful.corpus.options import ReadOptions
from tactful.corpus.speakers import named_role, usual_role

_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AaPp]\.?[Mm]\.?|Z|[+-]\d\d:?\d\d)?"
_STAMP = rf"(?:\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}},?[ T])?{_CLOCK}"
_LINE = re.compile(
    rf"\s*(?:[\[(]?(?P<before>{_STAMP})[\])]?[\s-]*)?(?:[-*>] )?\**"
    r"(?P<speaker>[^\W\d_][\w.@'’()\[\] -]{0,50}?)"
    rf"\s?(?:[\[(](?P<after>{_STAMP})[\])])?\**\s?[:：](?!//|(?<=\d:)\d\d)\**\s*(?P<text>.*)"
)
_RULE = re.compile(r"\s*(?:[-=*_#]{3,}|(?:={2,}|-{3,}|#+) .{1,80})\s*")
# Labels of details, in a file's heading or in a message of several lines.
_FIELD = re.compile(
    r"(?i).*\b(?:name|e-?mail|phone|tel|address|id|number|no|order|account|date|time|subject|topic|"
    r"category|outcome|status|total|price|step|code|zip|password|username|reason|started|ended|"
    r"duration|department|url|link|is|are|ps|error|example|transcript|ticket|rating)\b"
)
_HEADINGS = {"topic": "topic", "category": "topic", "outcome": "outcome", "resolution": "outcome"}


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    raw: str
    label: str = ""
    text: str = ""
    time: str = ""


def text_messages(
    text: str, path: Path, options: ReadOptions, notes: Notes, *, alone: bool
) -> Iterator[Message]:
    """A file is one dialog, unless rules or (in a file given `alone`) blank lines divide it."""
    lines = _lines(text)
    speakers = _speakers(lines, options)
    if not speakers:
        raise NotTranscriptError(
            'has no lines such as "Agent: Hello". Transcripts are such lines, a table (CSV, TSV, '
            "xlsx) with the columns dialog_id, speaker and text, or JSON.",
            path=path,
        )

    def voices(block: list[_Line]) -> list[str]:
        return [line.label for line in block if line.label in speakers]

    blocks = _divide(lines, _RULE)
    if sum(len(set(voices(block))) > 1 for block in blocks) < 2:
        blocks = _divide(lines, re.compile(r"\s*")) if alone else []
        spoken = [voices(block) for block in blocks if voices(block)]
        if len(spoken) < 2 or any(len(set(each)) < 2 or len(each) < 3 for each in spoken):
            blocks = [lines]
    for number, block in enumerate(blocks, 1):
        dialog = path.stem if len(blocks) == 1 else f"{path.stem}-{number}"
        yield from _messages(block, speakers, dialog, path, notes)


def labelled_messages(
    text: str, dialog: str, path: Path, options: ReadOptions, notes: Notes, *, line: int | None
) -> list[Message]:
    """The messages of one dialog that a single cell holds."""
    lines = _lines(text, line)
    return _messages(lines, _speakers(lines, options), dialog, path, notes)


def _lines(text: str, at: int | None = None) -> list[_Line]:
    lines = []
    for number, raw in enumerate(printable(text).split("\n"), 1):
        if found := _LINE.fullmatch(raw.rstrip()):
            time = found["before"] or found["after"] or ""
            lines.append(_Line(at or number, raw, found["speaker"].strip(), found["text"], time))
        else:
            lines.append(_Line(at or number, raw))
    return lines


def _divide(lines: list[_Line], divider: re.Pattern[str]) -> list[list[_Line]]:
    runs = groupby(lines, lambda line: divider.fullmatch(line.raw) is not None)
    return [list(run) for divides, run in runs if not divides]


def _speakers(lines: list[_Line], options: ReadOptions) -> set[str]:
    """The labels that are people, as opposed to "Order number:" inside a message."""
    labels = [line.label for line in lines if line.label]
    named = {label: named_role(label, options) for label in set(labels)}
    people = {label for label in named if len(label.split()) <= 4 and not _FIELD.match(label)}
    roles = {label: named[label] or usual_role(label)[0] for label in people}
    stamped = {line.label for line in lines if line.time}
    certain = stamped | {label for label in named if named[label] or roles.get(label)}
    if stamped or {"agent", "user"} <= set(roles.values()):
        # A third person speaks more than once; a stray label does not.
        once = {label for label, same in groupby(sorted(labels)) if len(list(same)) == 1}
        return certain | (people - once)
    return certain | people


def _messages(
    lines: list[_Line], speakers: set[str], dialog: str, path: Path, notes: Notes
) -> list[Message]:
    messages: list[Message] = []
    bodies: list[list[str]] = []
    heading: dict[str, str] = {}
    named: list[str] = []
    for line in lines:
        if line.label in speakers:
            messages.append(Message(dialog, line.label, "", path, line.number, time=line.time))
            bodies.append([line.text])
        elif not line.raw.strip() or _RULE.fullmatch(line.raw):
            continue
        elif line.label.lower() in _HEADINGS and (not messages or line.label.lower() == "outcome"):
            heading[_HEADINGS[line.label.lower()]] = line.text
        elif re.match(rf"\s*[\[(]?{_STAMP}[\])]?[\s-]+(?:\*\*\*|.*\b(?:joined|left)\b)", line.raw):
            messages.append(Message(dialog, "system", "", path, line.number, internal=True))
            bodies.append([line.raw.strip()])
        elif messages:
            bodies[-1].append(line.raw.strip())
            notes.add("Lines with no speaker, joined to the message above", path, line.number)
        else:
            named += [line.text] if line.label.lower().endswith("name") else []
            notes.add("Lines before the first speaker left out", path, line.number)
    for message, body in zip(messages, bodies, strict=True):
        message.text = "\n".join(body)
        message.topic, message.outcome = heading.get("topic", ""), heading.get("outcome", "")
        message.participants = tuple(named)
    return messages
