from datetime import date

import pytest

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.table import read_table


def column(name, *cells):
    return read_table("t.csv", "\n".join([f"title\t{name}", *(f"A\t{c}" for c in cells)]).encode())


@pytest.mark.parametrize(
    "typed",
    [
        "1200",
        "1,200",
        "1.200",
        "1 200",
        "1\u202f200",
        "1'200",
        "1.2K",
        "1,2 k",
        "1200.0",
        "1.2e3",
        "1,2 Tsd.",
        "1,2 mil",
    ],
)
def test_a_count_may_be_spelled_many_ways(typed):
    assert column("claps", typed, "54 claps", "1.1M").counts("claps") == [1200, 54, 1_100_000]


@pytest.mark.parametrize("typed", ["", "-", "—", "N/A"])
def test_a_blank_count_is_unknown_and_not_zero(typed):
    assert column("claps", typed, "0").counts("claps") == [None, 0]


@pytest.mark.parametrize("typed", ["lots", "-3", "1.2", "1,2,3", "1e999", "12%"])
def test_a_bad_count_is_named_by_column_and_row(typed):
    with pytest.raises(InputError, match=f't.csv: Column "Claps", row 3: "{typed}"'):
        column("Claps", "5", typed).counts("claps")


def test_a_point_that_could_mark_decimals_or_thousands_is_not_guessed_at():
    with pytest.raises(InputError, match=r"row 2.*ambiguous"):
        column("claps", "12.000", "7.000").counts("claps")
    with pytest.raises(InputError, match=r"row 2.*ambiguous"):
        column("usual claps", "1.200").numbers("usual_claps")


def test_minutes_may_have_a_unit_or_a_decimal_comma():
    table = column("Read time (min)", "7 min read", "7,5", "7m", "0")
    assert table.numbers("minutes") == [7, 7.5, 7, None]


@pytest.mark.parametrize(
    "typed",
    [
        "2024-03-04",
        "2024/3/4 23:30",
        "2024-03-04T09:00:00.227Z",
        "Mar 4, 2024",
        "4th March 2024",
        "4-Mar-24",
        "04.03.2024",
        "20240304",
        "4. Mrz 24",
        "4 mars 2024",
        "4 de marzo de 2024",
        "4 марта 2024 г.",
        "2024年3月4日",
        "45355",
        "1709542800000",
    ],
)
def test_a_date_may_be_spelled_many_ways(typed):
    assert column("date", typed).dates("date") == [date(2024, 3, 4)]


@pytest.mark.parametrize(("other", "month"), [("25/12/2023", 4), ("12/25/2023", 3)])
def test_the_column_settles_whether_the_day_comes_first(other, month):
    assert column("date", "03/04/2024", other).dates("date")[0].month == month


@pytest.mark.parametrize(
    ("typed", "why"),
    [("03/04/2024", "day first or month first"), ("Mar 4", "no year"), ("soon", "not a date")],
)
def test_an_unsettled_date_is_named_by_column_and_row(typed, why):
    with pytest.raises(InputError, match=f'"Published", row 2: "{typed}" .*{why}'):
        column("Published", typed).dates("date")


def test_placement_comes_from_a_yes_or_from_a_publications_name():
    assert column("In publication?", "Yes", "FALSE", "").placements() == [True, False, None]
    assert column("Publication", "Field Notes", "", "None", "Self-published").placements() == [
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "typed", ["Not in publication", "not in a publication", "No publication", "(none)", "Keine"]
)
def test_saying_that_there_is_no_publication_names_none(typed):
    assert column("Publication", typed, "No Air", "Not Boring").placements() == [False, True, True]
