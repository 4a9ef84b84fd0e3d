from datetime import date, timedelta

import pytest

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.table import read_table

TITLES = ["In Love", "1984", "Views", "Tea · A Life", "Boosted", "5 min read", "Story", "50 claps"]
TOP = """Stats\nMonthly\nMarch 1, 2026 – Today (UTC)\n·\nUpdated hourly\n4\nPresentations\n\n9
Views\n3\nReads\nMar 1\nMar 4\n0\n3\n9\nViews\nReads\nLifetime\nLatest\n"""
CHARTS_HIDDEN_TEXT = "\n2"
HEADINGS = "Story\tPresentations\n\nViews\tReads\tEarnings"
ABOUT = "4 min read\n·\nJan 17, 2025\n·\nView story"
LAYOUTS = {
    "wide": (HEADINGS, "{title}\n\n·\n{about}\n-\n1.8K\n{reads}\n$0.00"),
    "with tabs between cells": (HEADINGS, "{title}\n{about}\n\t-\t1.8K\t{reads}\t-"),
    "narrow": ("", "{title}\n{about}\n1.8K\nViews\n{reads}\nReads\n-\nEarnings"),
    "narrow, on fewer lines": ("", "{title}\n{about}\n1.8K views\n{reads} Reads"),
    "without its headings": ("", "{title}\n{about}\n-\n1.8K\n{reads}\n-"),
}


def read(text, name="pasted.txt"):
    return read_table(name, text.encode())


@pytest.mark.parametrize("around", [("", ""), (TOP, CHARTS_HIDDEN_TEXT)], ids=["list", "page"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_title_may_say_anything_in_any_layout(layout, around):
    headings, story = LAYOUTS[layout]
    for first in range(len(TITLES)):
        titles = TITLES[first:] + TITLES[:first]
        stories = (story.format(title=each, about=ABOUT, reads=n) for n, each in enumerate(titles))

        table = read("\n".join([headings, *stories]).join(around))

        assert table.texts("title") == titles
        assert (set(table.counts("views")), table.counts("reads")) == ({1800}, list(range(8)))
        assert set(table.dates("date")) == {date(2025, 1, 17)}
        assert (set(table.numbers("minutes")), table.has("boosted")) == ({4}, False)


def test_a_badge_is_no_title_and_marks_its_story_as_boosted():
    table = read(
        f"{HEADINGS}\nSoup\nBoosted\n·\n{ABOUT}\n9\n8\n4\n-\nTea\nIn Verse\n{ABOUT}\n9\n8\n4\n-\n"
        f"1984\nBoosted\n{ABOUT}\n9\n8\n4\n-"
    )
    assert table.texts("title") == ["Soup", "Tea", "1984"]
    assert table.texts("boosted") == ["yes", "", "yes"]


def test_a_date_with_no_year_is_never_in_the_future():
    today = date.today()
    days = [today - timedelta(3), today - timedelta(40), today - timedelta(330)]
    shown = ["3 days ago", *(f"{day:%b} {day.day}" for day in days[1:])]
    table = read("".join(f"Soup\n4 min read · {day} · View story\n80\n40\n" for day in shown))
    assert table.dates("date") == days


def test_what_was_assumed_or_left_out_is_said():
    table = read(f"Soup\n{ABOUT}\n80\n40\nTea\n{ABOUT}\nRice\n{ABOUT}\n70\n30")
    assert table.texts("title") == ["Soup", "Rice"]
    assert "were read as views, reads" in table.notes[0]
    assert "“Tea” was left out" in table.notes[1]


def test_figures_that_could_be_anything_are_refused():
    with pytest.raises(InputError, match=r"not clear what its figures count.*headings"):
        read(f"Soup\n{ABOUT}\n80\n" * 2)


def test_the_real_page_saved_agrees_with_mediums_own_answer_behind_it(shared):
    folder = shared / "samples" / "statistics"
    page, answer = (
        read_table(name, (folder / name).read_bytes())
        for name in ("stats-page-2026.html", "medium-json-2026.json")
    )
    assert len(page) == 20
    for column in ("title", "id"):
        assert page.texts(column)[:10] == answer.texts(column)
    assert page.counts("reads")[:10] == answer.counts("reads")
    assert page.dates("date")[:10] == answer.dates("date")


@pytest.mark.parametrize(
    "text",
    [
        "Title\tRead time\tDate\tClaps\nSoup\t4 min read\tJan 17, 2025\t12\n1984\t\t\t7",
        'title,text,claps\nSoup,"Jan 17 · 4 min read\nBoil it.",12\n1984,,7',
        '[{"title": "Soup", "claps": 12}, {"title": "1984", "claps": 7}]',
    ],
)
def test_a_pasted_table_is_still_a_table(text):
    table = read(text)
    assert (table.texts("title"), table.counts("claps")) == (["Soup", "1984"], [12, 7])


def test_damaged_json_is_not_taken_for_the_page():
    story = '{\n"title": "Soup",\n"views": 80,\n"claps": 12\n}'
    with pytest.raises(InputError, match="not JSON"):
        read(f"// my stats\n[{story},\n{story}]", "stats.json")
