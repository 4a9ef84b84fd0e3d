import json
import sys
from datetime import date, datetime

import pytest

from tests.sample_files import make_parquet, make_xlsx
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.cells import parse_happened
from viral_or_nah.inputs.tables.table import open_table, read_table

CLEAN = 'title,claps,date\n"Tea, café",1200,2024-03-31\n1984,7,2024-04-01\n'
TITLES, CLAPS, DATES = ["Tea, café", "1984"], [1200, 7], [date(2024, 3, 31), date(2024, 4, 1)]
LINES = (
    '{"Headline": "Tea, café", "clapCount": "1.2K", "date": "2024-03-31"}\n'
    '{"date": "2024-04-01", "clapCount": 7, "Headline": 1984}'
)
SAVED = {
    "clean.csv": CLEAN.encode(),
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": "Title\tClaps\tDate\nTea, café\t1200\t3/31/24\n1984\t7\t4/1/24".encode("utf-16"),
    "german.csv": "sep=;\nTITLE;CLAPS;DATE\nTea, café;1.200;31.03.2024\n1984;7;1.4.2024".encode(),
    "pipes.csv": "title|claps|pubDate\nTea, café|1,200|2024-03-31\n1984|7|2024-04-01".encode(),
    "titled.csv": ("My stories, 2024\n\n" + CLEAN.replace("\n", "\n,,\n\n")).encode("utf-8-sig"),
    "lines.jsonl": LINES.encode(),
    "array.json": f"[{LINES.replace(chr(10), ',')}]".encode(),
    "french.csv": CLEAN.replace("title,claps,date", "Titre,Applaudissements,Publié le").encode(),
    "wrapped.json": json.dumps(
        {"name": "Me", "stories": list(map(json.loads, LINES.splitlines()))}, indent=2
    ).encode(),
    "book.xlsx": make_xlsx(
        Notes=[["Nothing here"]],
        Stats=[
            ["My stories"],
            [],
            [None, "Story Title", "Total claps", "Published"],
            [None, "Tea, café", 1200, datetime(2024, 3, 31, 9)],
            [None, 1984, 7.0, "April 1, 2024"],
        ],
    ),
    "stats.parquet": make_parquet(title=TITLES, claps=CLAPS, date=DATES),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(name):
    table = read_table(name, SAVED[name])
    assert (table.texts("title"), table.counts("claps"), table.dates("date")) == (
        TITLES,
        CLAPS,
        DATES,
    )
    assert table.notes == ()


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert read_table("t.csv", b'Stats\n\ntitle\n"two\nlines"\n\nlast').row_numbers == [4, 6]


def test_a_single_column_may_hold_unquoted_commas():
    assert read_table("t.csv", b"title\nOne, two\nThree").texts("title") == ["One, two", "Three"]


def test_a_column_of_the_users_own_naming_can_be_read():
    table = read_table("t.csv", b"Report\nPiece;Shares\nA;3", also=["shares"])
    assert table.counts("shares") == [3]


def test_only_a_yes_or_a_date_marks_a_story_as_boosted():
    table = read_table("t.csv", "boosted\n✅\n2024-03-31\n❌\nNot boosted\n0".encode())
    assert list(table.values("boosted", parse_happened)) == [True, True, False, False, False]


def test_a_missing_column_is_blank_unless_it_is_required():
    table = read_table("t.csv", b"title,mood\nA,good")
    assert table.counts("claps") == [None]
    with pytest.raises(InputError, match=r"named claps or views\. The header reads: title, mood"):
        table.require("claps", "views")


def test_rows_and_sheets_that_are_left_out_are_noted():
    rows = [["title", "claps"], ["A", 1], ["title", "claps"], ["B", 2], ["Total", 3]]
    table = read_table("t.xlsx", make_xlsx(New=rows, Old=rows))
    assert table.texts("title") == ["A", "B"]
    assert [note.split(" was")[0] for note in table.notes] == ['Sheet "Old"', "Row 3", "Row 5"]


def test_totals_stand_above_or_below_the_stories_and_not_among_them():
    rows = "Gesamt;6", "A;1", "Average;2", "B;3", "Total général;6", "Média:;2"
    table = read_table("t.csv", "\n".join(["title;claps", *rows]).encode())
    assert (table.texts("title"), len(table.notes)) == (["A", "Average", "B"], 3)


def test_mediums_present_answer_is_read_through_its_nesting():
    post = {
        "id": "0123456789ab",
        "title": "Tea",
        "totalStats": {"presentations": 292, "views": 45, "reads": 32},
        "creator": {"id": "ffffffffffff"},
        "collection": {"id": "eeeeeeeeeeee", "name": "Field Notes"},
    }
    answer = [{"data": {"user": {"postsConnection": {"edges": [{"node": post}] * 2}}}}]
    table = read_table("t.json", json.dumps(answer).encode())
    found = [table.texts(name) for name in ("id", "presentations", "publication")]
    assert found == [["0123456789ab"] * 2, ["292"] * 2, ["Field Notes"] * 2]


def test_parquet_without_its_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r"t\.parquet: .*install.*\[parquet\]") as refusal:
        read_table("t.parquet", SAVED["stats.parquet"])
    assert refusal.value.code == "missing_extra"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_large_file_may_keep_its_first_accent_for_late(encoding):
    lines = ["title", "plain " * 200_000, "Zoë’s café " * 120_000 + "end", "café"]
    assert read_table("t.csv", "\n".join(lines).encode(encoding)).texts("title")[-1] == "café"


def test_a_formula_that_was_never_worked_out_is_text():
    assert read_table("t.xlsx", make_xlsx(S=[["title"], ["=1+1"]])).texts("title") == ["=1+1"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "empty"),
        ("t.csv", "title,claps\nA,1,200", "Row 2 has more cells"),
        ("t.csv", 'title,claps\n"A,1\nB,2\nC,3', "Row 2 opens a quotation mark"),
        ("t.csv", "title,claps,Claps\nA,1,2", '"claps" and "Claps" clash'),
        ("t.jsonl", '{"claps": 1}\n{"claps": ', "Row 2: This is not JSON"),
        ("t.jsonl", '{"claps": [1]}', "row 1.*not a single value"),
        ("t.xlsx", "title,claps", "not an Excel workbook"),
        ("t.parquet", "title,claps", "not a Parquet file"),
        ("t.xls", "", "Save this spreadsheet as"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_table(name, content.encode()).counts("claps")


def test_too_many_rows_are_refused_before_any_is_read():
    with pytest.raises(InputError, match="1,000,000 rows") as refusal:
        read_table("t.parquet", make_parquet(claps=[0] * 1_000_001))
    assert refusal.value.code == "too_large"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: No such file"):
        open_table(tmp_path / "gone.csv")
