"""Messages from rows of named cells, whether a table's or flattened JSON."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from tactful.corpus import columns as usual
from tactful.corpus.columns import Columns, flag, missing, recognise
from tactful.corpus.messages import Message, Notes
from tactful.corpus.options import ReadOptions
from tactful.corpus.plain_text import labelled_messages
from tactful.corpus.speakers import usual_role
from tactful.errors import TactfulError
from tactful.tables import column_name

Cells = dict[str, str]
SAMPLE = 2000


def row_messages(
    rows: Iterable[tuple[int | None, Cells]],
    names: Sequence[str],
    path: Path,
    options: ReadOptions,
    notes: Notes,
    *,
    alone: bool,
) -> Iterator[Message]:
    """`rows` is read twice. Unless the file is `alone`, it may be one dialog with no id."""
    sample = [cells for _, cells in islice(rows, SAMPLE)]
    columns = recognise(names, lambda name: [row.get(name, "") for row in sample], options, path)
    whole_dialogs = not columns.sides and _holds_dialogs(sample, columns)
    if not (columns.speaker or columns.sides or whole_dialogs):
        raise missing("the speaker", "--speaker-column", names, path)
    if not columns.dialog and alone and not (columns.sides or whole_dialogs):
        raise missing("the conversation's id", "--dialog-column", names, path)
    markers = [name for name in names if name in usual.INTERNAL_FLAGS or name in usual.KIND]
    dialog = "" if columns.dialog else path.stem
    for number, (line, cells) in enumerate(rows, 1):
        if columns.text and _repeats_header(cells, columns):
            notes.add("Repeated header rows left out", path, line)
            continue
        if not columns.dialog and (whole_dialogs or (columns.sides and alone)):
            dialog = cells.get("id") or str(number)
        elif cells.get(columns.dialog):
            dialog = cells[columns.dialog]
        elif columns.dialog:
            if not dialog:
                raise TactfulError(
                    f"{columns.dialog} is empty. Fill it in, or pass --dialog-column.",
                    path=path,
                    line=line,
                )
            # Merged cells, and people who type the id once.
            notes.add("Rows with no dialog id, joined to the dialog above", path, line)
        message = _message(cells, columns, dialog, path, line)
        message.internal = any(_marks_internal(name, cells.get(name, "")) for name in markers)
        if columns.sides:
            for side in columns.sides:
                yield replace(message, speaker=side.partition("_")[0], text=cells.get(side, ""))
        elif whole_dialogs and message.text:
            for part in labelled_messages(message.text, dialog, path, options, notes, line=line):
                yield replace(message, speaker=part.speaker, text=part.text, time="", author="")
        else:
            yield message


def _message(cells: Cells, columns: Columns, dialog: str, path: Path, line: int | None) -> Message:
    speaker, author = cells.get(columns.speaker, ""), cells.get(columns.author, "")
    if columns.speaker in usual.SIDE_FLAGS and flag(speaker) is not None:
        from_agent = flag(speaker) == (usual.SIDE_FLAGS[columns.speaker] == "agent")
        speaker = "agent" if from_agent else "user"
    sequence = cells.get(columns.sequence, "")
    return Message(
        dialog,
        speaker or author,
        cells.get(columns.text, ""),
        path,
        line,
        author=author,
        time=" ".join(cells.get(name, "") for name in columns.time).strip(),
        sequence=int(sequence) if re.fullmatch(r"[0-9]{1,9}", sequence) else None,
        topic=cells.get(columns.topic, ""),
        outcome=cells.get(columns.outcome, ""),
        participants=tuple(filter(None, map(cells.get, columns.participants))),
    )


def _holds_dialogs(sample: list[Cells], columns: Columns) -> bool:
    """Whether each row's text is a whole conversation in "Speaker: text" lines."""
    texts = [text for row in sample if (text := row.get(columns.text))]
    several = sum(len(re.findall(r"(?m)^.{1,60}?: ", text)) > 1 for text in texts)
    by_role = any(usual_role(row.get(columns.speaker, ""))[0] for row in sample)
    return not by_role and several > len(texts) / 2


def _repeats_header(cells: Cells, columns: Columns) -> bool:
    return len(cells.get(columns.text, "")) < 40 and all(
        column_name(cells.get(name, "")) == name for name in (columns.speaker, columns.text)
    )


def _marks_internal(name: str, cell: str) -> bool:
    if name in usual.INTERNAL_FLAGS:
        return flag(cell) == usual.INTERNAL_FLAGS[name]
    return usual_role(cell)[0] == "system"
