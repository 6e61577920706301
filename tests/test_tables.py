import csv
import io
import random
from datetime import datetime

import openpyxl
import pytest

from tactful import files
from tactful.errors import TactfulError
from tactful.tables import read_table

ROWS = [{"item_id": "1", "title": "Lamp, red"}, {"item_id": "2", "title": 'A 5" pot; café'}]
CLEAN = 'item_id,title\n1,"Lamp, red"\n2,"A 5"" pot; café"\n'
SEMICOLONS = 'item_id;title\n1;Lamp, red\n2;"A 5"" pot; café"\n'


def table(tmp_path, content, name="table.csv", **options):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, **options)


@pytest.mark.parametrize("expected", [(), ("item_id", "title")])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", "\n,\n\n"),
        'Our "best stock\n\n' + CLEAN,
        CLEAN.replace("\n", "  \n"),
        "Stock;\n" + SEMICOLONS,
        CLEAN.replace("item_id,title", " Item ID , TITLE "),
        CLEAN.replace("item_id", "itemId").replace("\n", ",,\n"),
        'item_id\ttitle\n1\tLamp, red\n2\tA 5" pot; café\n',
    ],
)
def test_ways_of_saving_give_the_same_rows(tmp_path, text, expected):
    assert [row for _, row in table(tmp_path, text, expected=expected)] == ROWS


def test_expected_names_pass_over_a_title_as_wide_as_the_table(tmp_path):
    read = table(tmp_path, "Exported,Monday\n" + CLEAN, expected=["item_id", "title"])
    assert (read.header_line, [row for _, row in read]) == (2, ROWS)


def test_line_numbers_count_blank_rows_and_breaks_inside_cells(tmp_path):
    read = table(tmp_path, 'a,b\n\n1,"x\ny"\n2,z\n')
    assert list(read) == [(3, {"a": "1", "b": "x\ny"}), (5, {"a": "2", "b": "z"})]


def test_quotes_in_unquoted_tsv_do_not_join_rows(tmp_path):
    read = table(tmp_path, 'a\tb\n1\t"so he said\n2\tten inches"\n')
    assert [row["b"] for _, row in read] == ['"so he said', 'ten inches"']


@pytest.mark.parametrize("seed", range(30))
def test_what_the_csv_module_writes_is_read_back(tmp_path, seed):
    chance = random.Random(seed)
    rows = [[f"x{''.join(chance.choices(CLEAN, k=9))}y" for _ in "abc"] for _ in range(8)]
    out = io.StringIO()
    csv.writer(out, delimiter=chance.choice(",;\t|")).writerows([["a", "b", "c"], *rows])
    read = table(tmp_path, out.getvalue(), expected=["a", "b"])
    assert [list(row.values()) for _, row in read] == rows


def test_a_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Stock")
    for row in (["Stock"], [], ["ID", "Price", "Since"], [7, 0.1 + 0.2, datetime(2026, 3, 4)], [8]):
        sheet.append(row)
    book.save(tmp_path / "stock.xlsx")
    read = read_table(tmp_path / "stock.xlsx", expected=["id", "price"])
    assert list(read) == [
        (4, {"id": "7", "price": "0.3", "since": "2026-03-04"}),
        (5, {"id": "8", "price": "", "since": ""}),
    ]
    assert read.unread_sheets == ("Sheet",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n3,4,5\n", r":3: this row has 3 cells, but the header has 2"),
        ("a,b\n1,2\n3\n", r":3: this row has 1 cell,"),
        ('a,b\n1,"two\n3,4\n', r":2: a quoted cell does not end"),
        ('a,b\n1,"two\n3,"four"\n', r":2: a quoted cell does not end"),
        ("a,A\n1,2\n", r':1: two columns are called "a"'),
        (" \n", "is empty"),
        (b"\x89PNG\0\0", "binary"),
        (b"a,b\n1,caf\xe9\n", r":2: is not UTF-8"),
        (b"PK\x03\x04 cut short", "not a readable xlsx"),
    ],
)
def test_mistakes_name_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(TactfulError, match=message):
        table(tmp_path, content, expected=["a", "b"])


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    with pytest.raises(TactfulError, match="the limit for one file"):
        table(tmp_path, CLEAN)
