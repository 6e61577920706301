"""Reading transcripts of any supported format into one corpus."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from tactful.corpus import slack
from tactful.corpus.assembly import assemble, usable
from tactful.corpus.columns import TEXT, expected_columns
from tactful.corpus.dialogs import Corpus
from tactful.corpus.json_files import documents, json_messages
from tactful.corpus.messages import Message, Notes, NotTranscriptError
from tactful.corpus.options import ReadOptions
from tactful.corpus.plain_text import text_messages
from tactful.corpus.public import PERSUASION_COLUMNS, persuasion_messages
from tactful.corpus.rasa_events import event_messages, is_event
from tactful.corpus.rows import row_messages
from tactful.corpus.sources import Source, sources_under
from tactful.corpus.speakers import assign_roles
from tactful.errors import TactfulError
from tactful.files import decode
from tactful.tables import column_name, parse_table

__all__ = ["ReadOptions", "read_transcripts"]

MAX_UTTERANCES = 2_000_000
_TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
_JSON = (".json", ".jsonl", ".ndjson")
_TEXT = (".txt", ".text", ".log", ".md", ".chat", "")
_PAPERWORK = ("readme", "license", "licence", "notice", "changelog")


def read_transcripts(
    paths: Iterable[Path | str] | Path | str, options: ReadOptions | None = None
) -> Corpus:
    """Read files, folders and archives. Whatever is not used is counted in the corpus's notes."""
    options = options or ReadOptions()
    given = [Path(paths)] if isinstance(paths, Path | str) else [Path(each) for each in paths]
    if not given:
        raise TactfulError("No transcripts were given. Name a file or a folder.")
    notes = Notes()
    messages = list(islice(usable(_messages(given, options, notes), notes), MAX_UTTERANCES + 1))
    if len(messages) > MAX_UTTERANCES:
        raise TactfulError(
            f"takes the transcripts past {MAX_UTTERANCES:,} messages. Use part of them.",
            path=messages[-1].path,
        )
    if not messages:
        why = "".join(f" {note}." for note in notes.summary())
        raise TactfulError(
            f"holds no messages.{why} Transcripts are CSV, TSV, xlsx, JSON or text files; the "
            "plainest is a CSV with a row of dialog_id, speaker and text for each message.",
            path=given[0],
        )
    assign_roles(messages, options, notes)
    return Corpus(assemble(messages, notes), notes.summary())


def _messages(paths: list[Path], options: ReadOptions, notes: Notes) -> Iterator[Message]:
    found: dict[Path, Source] = {}
    for source in (source for path in paths for source in sources_under(path)):
        if found.setdefault(source.path.resolve(), source) is not source:
            notes.add("Files named twice, read once", source.path)
    sources = list(found.values())
    if exported := slack.export_files(sources):
        yield from slack.slack_messages(exported, notes)
    taken = {source.path for source in exported}
    candidates = []
    for source in (source for source in sources if source.path not in taken):
        is_paperwork = source.path.stem.lower() in _PAPERWORK
        if source.named or (source.suffix in _TABLES + _JSON + _TEXT and not is_paperwork):
            candidates.append(source)
        else:
            notes.add("Files of other kinds left out", source.path)
    refusals = []
    for source in candidates:
        try:
            yield from _file_messages(source, options, notes, alone=len(candidates) == 1)
        except NotTranscriptError as refusal:
            refusals.append(refusal)
            if source.named or (len(refusals) == len(candidates) and not exported):
                raise (refusal if source.named else refusals[0]) from None
            notes.add("Files not recognised as transcripts left out", str(refusal))


def _file_messages(
    source: Source, options: ReadOptions, notes: Notes, *, alone: bool
) -> Iterator[Message]:
    path, content = source.path, source.read()
    if not content.removeprefix(b"\xef\xbb\xbf").strip():
        raise NotTranscriptError(
            "is empty. The plainest transcript is a CSV with the columns dialog_id, speaker and "
            "text.",
            path=path,
        )
    if source.suffix in _TABLES:
        return _table_messages(content, path, options, notes, alone=alone)
    text = decode(content, path)
    if source.suffix in _JSON or re.match(r'\s*(?:\[\s*)*\{\s*"', text):
        return json_messages(text, path, options, notes, alone=alone)
    if _starts_with_header(text, options):
        return _table_messages(content, path, options, notes, alone=alone)
    return text_messages(text, path, options, notes, alone=alone)


def _starts_with_header(text: str, options: ReadOptions) -> bool:
    """Excel saves tab-separated tables as .txt, and a pipe has no suffix."""
    known = {column_name(name) for name in expected_columns(options)}
    for line in text[:5000].split("\n")[:10]:
        cells = {column_name(cell) for cell in re.split(r"[,;\t|]", line)}
        if len(cells & known) > 1 and ":" not in line and (options.text_column or cells & {*TEXT}):
            return True
    return False


def _table_messages(
    content: bytes, path: Path, options: ReadOptions, notes: Notes, *, alone: bool
) -> Iterator[Message]:
    table = parse_table(content, path, expected=[*expected_columns(options), *PERSUASION_COLUMNS])
    for sheet in table.unread_sheets:
        notes.add("Other sheets of a workbook left out", f"{path}, sheet {sheet}")
    if {*PERSUASION_COLUMNS} <= {*table.columns}:
        return persuasion_messages(table)
    if {"sender_id", "type_name", "data"} <= {*table.columns}:
        # The events table of Rasa's SQL tracker store.
        events = (
            (line, event | {"sender_id": row["sender_id"]})
            for line, row in table
            for _, event in documents(row["data"], path)
            if is_event(event)
        )
        return event_messages(events, path, notes)
    return row_messages(table, table.columns, path, options, notes, alone=alone)
