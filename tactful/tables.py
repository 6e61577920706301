"""CSV, TSV and xlsx files, as people and their spreadsheets save them."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path

from tactful.errors import TactfulError
from tactful.files import MAX_BYTES, check_expansion, decode, read_bytes

DELIMITERS = ",;\t|"
MAX_ROWS = 5_000_000
HEADER_WITHIN = 30

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Table:
    """Named columns of text. Iterating gives each row's line number and its cells by column."""

    path: Path
    columns: tuple[str, ...]
    header_line: int
    rows: list[Row]
    # Empty for a workbook. A semicolon suggests decimal commas.
    delimiter: str = ""
    unread_sheets: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[tuple[int, dict[str, str]]]:
        for line, cells in self.rows:
            yield line, dict(zip(self.columns, cells, strict=True))

    def __len__(self) -> int:
        return len(self.rows)


def column_name(heading: str) -> str:
    """The lower_snake_case form of a heading: " Dialog ID" and "dialogId" give "dialog_id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading))
    return "_".join(re.findall(r"[^\W_]+", spaced)).lower()


def read_table(path: Path | str, *, expected: Collection[str] = ()) -> Table:
    """Read a table. `expected` column names tell the header from any title above it."""
    return parse_table(read_bytes(Path(path)), Path(path), expected=expected)


def parse_table(content: bytes, path: Path, *, expected: Collection[str] = ()) -> Table:
    """As `read_table`, for content that is already in memory."""
    known = {column_name(name) for name in expected}
    if content.startswith(b"PK\x03\x04"):
        return _parse_workbook(content, path, known)
    if path.suffix.lower() in (".xls", ".xlsx", ".ods", ".numbers"):
        raise _not_a_workbook(path)
    return _parse_text(decode(content, path), path, known)


def _parse_text(text: str, path: Path, known: set[str]) -> Table:
    lines = text.split("\n")
    delimiters = DELIMITERS
    if declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE):
        delimiters, lines[0] = declared[1], ""
    # The module's default, 128 kB, is less than one pasted e-mail thread.
    csv.field_size_limit(MAX_BYTES)
    openings = {
        delimiter: list(islice(_split(lines, delimiter, path, strict=False), HEADER_WITHIN))
        for delimiter in delimiters
    }
    delimiter = max(openings, key=lambda each: _fit(openings[each], known))
    if not openings[delimiter]:
        raise _empty(path)
    header = _header(openings[delimiter], known)
    # A title is not CSV, and may hold a stray quote.
    lines[: header[0] - 1] = [""] * (header[0] - 1)
    if delimiter == "\t" and len({line.count("\t") for line in lines if line.strip()}) == 1:
        rows = _split_unquoted(lines)
    else:
        rows = _split(lines, delimiter, path, strict=True)
    columns, body = _under_header(rows, path, delimiter)
    return Table(path, columns, header[0], body, delimiter)


def _split(lines: list[str], delimiter: str, path: Path, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(
        (_without_padding(line) + "\n" for line in lines),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TactfulError(
            'a quoted cell does not end where it should. Close it with ", and write a quote '
            'inside it as "".',
            path=path,
            line=line,
        ) from None


def _without_padding(line: str) -> str:
    """Strict parsing would refuse spaces after a row's closing quote."""
    trimmed = line.rstrip(" ")
    return trimmed if trimmed.endswith('"') and not trimmed.endswith('""') else line


def _split_unquoted(lines: list[str]) -> Iterator[Row]:
    """Most programs write TSV without quoting, so a quote that opens a cell may be just text."""
    for number, line in enumerate(lines, 1):
        if any(cells := [_unquote(cell.strip()) for cell in line.split("\t")]):
            yield number, cells


def _unquote(cell: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"').strip() if quoted else cell


def _parse_workbook(content: bytes, path: Path, known: set[str]) -> Table:
    sheets = _sheets(content, path)
    if not sheets:
        raise _empty(path)
    chosen = max(sheets, key=lambda name: _fit(sheets[name][:HEADER_WITHIN], known)[0])
    rows = sheets.pop(chosen)
    header = _header(rows[:HEADER_WITHIN], known)
    # A workbook does not store the empty cells at the end of a row.
    width = max(len(cells) for _, cells in rows)
    padded = ((n, cells + [""] * (width - len(cells))) for n, cells in rows if n >= header[0])
    columns, body = _under_header(padded, path, "")
    return Table(path, columns, header[0], body, unread_sheets=tuple(sheets))


def _sheets(content: bytes, path: Path) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    try:
        check_expansion(zipfile.ZipFile(io.BytesIO(content)), path)
        # It warns about styles and extensions, none of which are read.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                # Exporters often record the wrong extent.
                sheet.reset_dimensions()
                for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                    if any(cells := [_cell_text(value) for value in values]):
                        sheets.setdefault(sheet.title, []).append((line, cells))
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
        raise _not_a_workbook(path) from None
    return sheets


def _cell_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    if isinstance(value, float):
        # The digits that a spreadsheet shows.
        return f"{value:.15g}"
    return str(value).replace("_x000D_", "").strip()


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _recognised(cells: list[str], known: set[str]) -> int:
    return len(known & {column_name(cell) for cell in cells})


def _header(opening: list[Row], known: set[str]) -> Row:
    """The first row with the most expected names, or else the first as wide as the table."""
    best = max(opening, key=lambda row: _recognised(row[1], known))
    if _recognised(best[1], known) >= min(2, max(len(known), 1)):
        return best
    widths = Counter(len(cells) for _, cells in opening)
    usual = max(widths, key=lambda width: (widths[width], width))
    fullest = max(_filled(cells) for _, cells in opening if len(cells) == usual)
    return next(row for row in opening if len(row[1]) >= usual and 2 * _filled(row[1]) > fullest)


def _fit(opening: list[Row], known: set[str]) -> tuple[int, bool, int, int]:
    """How much rows look like a table: known headings, then several columns, evenly filled."""
    if not opening:
        return 0, False, 0, 0
    _, header = _header(opening, known)
    even = sum(len(cells) == len(header) for _, cells in opening)
    return _recognised(header, known), len(header) > 1, even, len(header)


def _under_header(
    rows: Iterator[Row], path: Path, delimiter: str
) -> tuple[tuple[str, ...], list[Row]]:
    header_line, headings = next(rows)
    while len(headings) > 1 and not headings[-1]:
        headings.pop()
    names = [column_name(heading) for heading in headings]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise TactfulError(
            f'two columns are called "{twice[0]}". Rename one.', path=path, line=header_line
        )
    width = len(names)
    body: list[Row] = []
    for line, cells in rows:
        if len(cells) < width or any(cells[width:]):
            raise _ragged(len(cells), width, delimiter, path, line)
        if len(body) == MAX_ROWS:
            raise TactfulError(f"has more than {MAX_ROWS:,} rows. Use part of it.", path=path)
        body.append((line, cells[:width]))
    return tuple(name or f"column_{n}" for n, name in enumerate(names, 1)), body


def _ragged(found: int, width: int, delimiter: str, path: Path, line: int) -> TactfulError:
    if not delimiter:
        remedy = "Give every column a heading."
    elif found > width:
        remedy = f"Put double quotes around a cell that contains {delimiter!r}."
    else:
        remedy = "Add the missing cells, or put double quotes around a cell with a line break."
    cells = "1 cell" if found == 1 else f"{found} cells"
    return TactfulError(
        f"this row has {cells}, but the header has {width}. {remedy}", path=path, line=line
    )


def _empty(path: Path) -> TactfulError:
    return TactfulError("is empty. It needs a header row, and rows under it.", path=path)


def _not_a_workbook(path: Path) -> TactfulError:
    return TactfulError("is not a readable xlsx workbook. Save it as xlsx or CSV.", path=path)
