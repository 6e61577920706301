"""The catalog as a SQLAlchemy table: the author's own, or one loaded from their CSV file."""

import math
import os
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from babel.numbers import get_currency_symbol, parse_decimal
from sqlalchemy.pool import StaticPool

from tactful.catalog.formula import formula
from tactful.catalog.matching import key, parts
from tactful.catalog.timetable import timetable
from tactful.errors import TactfulError
from tactful.ontology.loading import Mistake, raise_mistakes, unknown
from tactful.ontology.schema import CatalogSpec, Ontology
from tactful.tables import read_table

PRICE = "price"
MAX_LENGTH = 366

Row = Mapping[str, Any]
# Columns, each with the values of which it must hold one, in whatever letter case.
Narrowing = Mapping[str, Collection[Any]]


class Catalog:
    def __init__(self, ontology: Ontology, root: Path) -> None:
        assert ontology.catalog
        self.ontology = ontology
        self.spec: CatalogSpec = ontology.catalog
        if "://" in self.spec.source or self.spec.table:
            self._connect()
        else:
            self._load(root / self.spec.source)
        self.columns: list[str] = [str(name) for name in self._table.c.keys()]  # noqa: SIM118
        self._spellings: dict[str, dict[str, list[Any]]] = {}

    def rows(self, narrowed: Narrowing) -> list[Row]:
        return self._select(self._conditions(narrowed))

    def items(self, ids: Collection[str]) -> dict[str, Row]:
        column = self._table.c[self.spec.id]
        as_text = column if isinstance(column.type, sa.String) else sa.cast(column, sa.String)
        return {str(row[self.spec.id]): row for row in self._select([as_text.in_(list(ids))])}

    def distinct(self, column: str, narrowed: Narrowing | None = None) -> list[str]:
        if not narrowed:
            return sorted(str(cells[0]) for cells in self._cells(column).values())
        query = sa.select(self._table.c[column]).where(*self._conditions(narrowed)).distinct()
        with self._engine.connect() as connection:
            return sorted(map(str, connection.scalars(query)))

    def holds(self, column: str, value: Any) -> bool:
        return key(value) in self._cells(column)

    @cached_property
    def vocabulary(self) -> dict[str, list[str]]:
        """For each place and choice slot, the values that the catalog holds."""
        words = {}
        for name, slot in self.ontology.slots.items():
            if slot.filter and slot.type in ("place", "choice"):
                cells = self.distinct(slot.filter.column)
                whole = slot.filter.match == "equals"
                words[name] = cells if whole else sorted({p for c in cells for p in parts(c)})
        return words

    def _conditions(self, narrowed: Narrowing) -> list[Any]:
        return [
            self._table.c[column].in_(
                [cell for value in values for cell in self._cells(column).get(key(value), ())]
            )
            for column, values in narrowed.items()
        ]

    def _select(self, conditions: Any) -> list[Row]:
        query = sa.select(self._table).where(*conditions).order_by(self._table.c[self.spec.id])
        with self._engine.connect() as connection:
            return [dict(zip(self.columns, row, strict=True)) for row in connection.execute(query)]

    def _cells(self, column: str) -> dict[str, list[Any]]:
        if column not in self._spellings:
            spellings: dict[str, list[Any]] = {}
            with self._engine.connect() as connection:
                for (cell,) in connection.execute(sa.select(self._table.c[column]).distinct()):
                    if cell not in (None, ""):
                        spellings.setdefault(key(cell), []).append(cell)
            self._spellings[column] = spellings
        return self._spellings[column]

    def _connect(self) -> None:
        at = ("catalog", "source")
        if not self.spec.table:
            raise self.ontology.error(at, 'a catalog in a database needs "table" too.')
        try:
            # Variables keep the password out of the ontology.
            url = os.path.expandvars(self.spec.source)
            self._engine = sa.create_engine(url, pool_pre_ping=True)
            self._table = sa.Table(self.spec.table, sa.MetaData(), autoload_with=self._engine)
        except (sa.exc.SQLAlchemyError, ImportError) as error:
            cause = getattr(error, "orig", None) or type(error).__name__
            raise self.ontology.error(
                at, f'cannot read table "{self.spec.table}" from this database: {cause}'
            ) from None
        raise_mistakes(self.ontology, _column_mistakes(self.ontology, self._table.c.keys()))

    def _load(self, path: Path) -> None:
        sheet = read_table(path, expected=(self.spec.id, self.spec.title))
        raise_mistakes(self.ontology, _column_mistakes(self.ontology, sheet.columns))
        numeric = _numeric_columns(self.ontology) & set(sheet.columns)
        indexed = {slot.filter.column for slot in self.ontology.slots.values() if slot.filter}
        self._table = sa.Table(
            "catalog",
            sa.MetaData(),
            *(
                sa.Column(
                    name,
                    sa.Float if name in numeric else sa.String,
                    index=name in indexed,
                    primary_key=name == self.spec.id,
                )
                for name in sheet.columns
            ),
        )
        reader = _RowReader(self.ontology, self.spec, numeric)
        rows = []
        for line, cells in sheet:
            try:
                rows.append(reader.read(cells, line))
            except ValueError as error:
                raise TactfulError(f"{error}.", path=path, line=line) from None
        if not rows:
            raise TactfulError("has no rows below its header.", path=path)
        self._engine = sa.create_engine(
            "sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False}
        )
        with self._engine.begin() as connection:
            self._table.create(connection)
            connection.execute(self._table.insert(), rows)
            connection.execute(sa.text("ANALYZE"))


class _RowReader:
    def __init__(self, ontology: Ontology, spec: CatalogSpec, numeric: set[str]) -> None:
        self._ontology, self._spec, self._numeric = ontology, spec, sorted(numeric)
        self._symbol = get_currency_symbol(ontology.currency, ontology.locale)
        self._lines: dict[str, int] = {}
        self._numbers: dict[str, float] = {}

    def read(self, cells: Mapping[str, str], line: int) -> Row:
        row: dict[str, Any] = {column: " ".join(cell.split()) for column, cell in cells.items()}
        item = row[self._spec.id]
        for column in (self._spec.id, self._spec.title):
            if not row[column]:
                raise ValueError(f'"{column}" is empty. Fill it in, or remove the row')
        if self._lines.setdefault(item, line) != line:
            raise ValueError(f'{self._spec.id} "{item}" is also on line {self._lines[item]}')
        for column in self._numeric:
            row[column] = self._number(column, row[column])
        if schedule := self._spec.schedule:
            timetable(row.get(schedule.starts, ""), row.get(schedule.season, ""))
            if not row[schedule.shortest] <= row[schedule.longest] <= MAX_LENGTH:
                raise ValueError(
                    f'"{schedule.longest}" must lie between "{schedule.shortest}" and {MAX_LENGTH}'
                )
        return row

    def _number(self, column: str, text: str) -> float:
        if text not in self._numbers:
            digits = text.replace(self._symbol, "").replace(self._ontology.currency, "").strip()
            try:
                number = float(parse_decimal(digits, self._ontology.locale, strict=True))
            except ValueError:
                number = math.nan
            if not 0 <= number < math.inf:
                raise ValueError(
                    f'"{column}" is "{text}". Write a number, 0 or more, '
                    f"as the ontology's locale ({self._ontology.locale}) does"
                )
            self._numbers[text] = number
        return self._numbers[text]


def _numeric_columns(ontology: Ontology) -> set[str]:
    assert ontology.catalog
    spec = ontology.catalog
    columns = formula(spec.price).names | {c.lstrip("-") for r in spec.rankings.values() for c in r}
    if spec.schedule:
        columns |= {spec.schedule.shortest, spec.schedule.longest}
    return columns | {
        slot.filter.column
        for slot in ontology.slots.values()
        if slot.filter and slot.filter.match in ("at_least", "at_most")
    }


def _column_mistakes(ontology: Ontology, columns: Collection[str]) -> Iterator[Mistake]:
    assert ontology.catalog
    spec = ontology.catalog
    figures = [n for n, s in ontology.slots.items() if s.type in ("count", "duration", "yes_no")]
    formulas = [(("catalog", "price"), spec.price, [*columns, *figures])]
    for field in ("id", "title"):
        yield from unknown(("catalog", field), "column", [getattr(spec, field)], columns)
    for name, slot in ontology.slots.items():
        if slot.filter:
            at = ("slots", name, "filter")
            yield from unknown(at, "column", [slot.filter.column], [*columns, PRICE])
            numeric = slot.type in ("money", "count", "duration")
            if slot.filter.match in ("at_least", "at_most") and not numeric:
                yield at, f'"{slot.filter.match}" needs a money, count or duration slot.'
        formulas += [(("slots", name, "per", k), v, figures) for k, v in slot.per.items()]  # type: ignore[misc]
    for location, text, names in formulas:
        try:
            yield from unknown(location, "column or number slot", formula(text).names, names)
        except ValueError as error:
            yield location, str(error)
    length = ontology.slot_with("length")
    for name, order in spec.rankings.items():
        used = [column.lstrip("-") for column in order]
        known = [*columns, PRICE, *([length] if length and spec.schedule else [])]
        yield from unknown(("catalog", "rankings", name), "column", used, known)
    if spec.schedule:
        used = [value for value in spec.schedule.dict().values() if isinstance(value, str)]
        yield from unknown(("catalog", "schedule"), "column", used, columns)
        if not (length and ontology.slot_with("start") and ontology.slot_with("end")):
            yield (
                ("catalog", "schedule"),
                "a schedule needs slots with roles start, end and length.",
            )
