from datetime import date, timedelta

import pytest

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.stats_page.reader import read_statistics

TITLES = ["In Praise of Slow Soup", "1984", "1,000 Fans", "Tea · A History"]
VIEWS, READS = [1800, 740, 15600, 9], [910, 370, 7800, 0]
SHOWN = [("1.8K", "910"), ("740", "370"), ("15.6K", "7.8K"), ("9", "0")]
ABOUT = "4 min read · Jan 17, 2025 · View story"
TOP = """Stats\nStories\nAudience\nMonthly\nMarch 1, 2025 – Today (UTC) · Updated hourly
12K\nPresentations\n1.2K\nViews\n500\nReads\n+5\nFollowers\nMar 1\nMar 8\n0\n20\n40
Lifetime\nJanuary 17, 2023 – Today (UTC) · Updated daily\nLatest\n"""
FOOT = "\nHelp\nStatus\nAbout\nText to speech"

LAYOUTS = {
    "a line each": ("Story\nViews\nReads", "{title}\n{about}\n{views}\n{reads}"),
    "tabs": ("Story\tViews\tReads", "{title}\n{about}\n{views}\t{reads}"),
    "tabs after the details": ("Story\tViews\tReads", "{title}\n{about}\t{views}\t{reads}"),
    "one line": ("Story\tViews\tReads", "{title}\t{about}\t{views}\t{reads}"),
    "run together": ("Story\tViews\tReads", "{title} {about}\t{views}\t{reads}"),
    "spaces": ("Story Views Reads", "{title}\n{about}\n{views} {reads}"),
    "reads first": ("Story\nReads\nViews", "{title}\n{about}\n{reads}\n{views}"),
    "no headings": ("", "{title}\n{about}\n{views}\n{reads}\n$1.20"),
    "every piece apart": (
        "Story\n\nPresentations\n\nViews\n\nReads\n\nEarnings",
        "{title}\n\n4 min read\n·\nJan 17, 2025\n·\nView story\n\n20K\n\n{views}\n\n{reads}\n\n-",
    ),
    "no presentations yet": (
        "Story\tPresentations\tViews\tReads\tEarnings",
        "{title}\n{about}\n\t{views}\t{reads}\t$1,204.50",
    ),
    "dashes for presentations": (
        "Story\nPresentations\nViews\nReads\nEarnings",
        "{title}\n{about}\n—\n{views}\n{reads}",
    ),
    "labels after": ("", "{title}\n{about}\n{views}\nViews\n{reads}\nReads\n$0.00\nEarnings"),
    "labels before": ("", "{title}\n{about}\nViews\n{views}\nReads\n{reads}"),
    "labels beside": ("", "{title}\n{about}\n{views} views · {reads} reads"),
    "labels with colons": ("", "{title}\n{about}\nViews: {views}\tReads: {reads}"),
    "German": (
        "Beitrag\nAufrufe\nGelesen\nEinnahmen",
        "{title}\n4 Min. Lesezeit · 17. Jan. 2025 · Story ansehen\n{views}\n{reads}\n1,20 $",
    ),
    "a date in figures": ("Story\nViews\nReads", "{title}\n4 min\n17.01.2025\n{views}\n{reads}"),
    "through a spreadsheet": ("Story\tViews\tReads", '"{title}\n{about}"\t{views}\t{reads}'),
    "Spanish": (
        "Historia\tVistas\tLecturas",
        "{title}\n4 min de lectura · 17 de ene. de 2025 · Ver historia\n{views}\t{reads}",
    ),
}


def read(text, name="pasted.txt"):
    return read_statistics(name, text.encode())


def copied(headings, layout):
    stories = (
        layout.format(title=title, about=ABOUT, views=views, reads=reads)
        for title, (views, reads) in zip(TITLES, SHOWN, strict=True)
    )
    return "\n".join([headings, *stories])


@pytest.mark.parametrize("around", [("", ""), (TOP, FOOT)], ids=["the list", "the whole page"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_page_reads_the_same_however_it_was_laid_out(layout, around):
    table = read(copied(*LAYOUTS[layout]).join(around))
    assert table.texts("title") == TITLES
    assert (table.counts("views"), table.counts("reads")) == (VIEWS, READS)
    assert set(table.dates("date")) == {date(2025, 1, 17)}
    assert set(table.numbers("minutes")) == {4}


def test_the_older_page_gives_months_publications_and_fans():
    table = read(
        "Date\tViews\tReads\tRead ratio\tFans\nJune 2023\n"
        "Soup\nIn Field NotesView storyDetails\n1.2K +14\t300\t25%\t5\n"
        "May 2023\nTea\nView storyDetails\n96\t21\t22%\t0"
    )
    assert table.texts("title") == ["Soup", "Tea"]
    assert (table.counts("views"), table.counts("fans")) == ([1200, 96], [5, 0])
    assert table.placements() == [True, False]
    assert table.dates("date") == [date(2023, 6, 1), date(2023, 5, 1)]
    assert "only months" in table.notes[0]


@pytest.mark.parametrize(
    "story", ["{}\n{}\n80\n40", "{1}\n{0}\n80\n40", "{}\n80 views\n40 reads\n{}"]
)
def test_a_date_goes_to_its_own_story_wherever_it_stands(story):
    stories = story.format("Soup", "Mar 4, 2024"), story.format("Tea", "3 days ago")
    table = read("\n".join(["Story\nViews\nReads", *stories]))
    assert table.texts("title") == ["Soup", "Tea"]
    assert table.dates("date") == [date(2024, 3, 4), date.today() - timedelta(3)]


def test_what_was_assumed_or_left_out_is_said():
    table = read(f"Soup\n{ABOUT}\n80\n40\nTea\n{ABOUT}\nRice\n{ABOUT}\n70\n30")
    assert table.texts("title") == ["Soup", "Rice"]
    assert "were read as views, reads" in table.notes[0]
    assert "“Tea” was left out" in table.notes[1]


@pytest.mark.parametrize("figures", ["80", "80\n40\n6"])
def test_figures_that_could_be_anything_are_refused(figures):
    with pytest.raises(InputError, match=r"figures of “Soup” count.*headings"):
        read(f"Soup\n4 min read · Jan 17, 2022\n{figures}\n" * 2)


def test_a_saved_page_is_read_by_its_rows():
    rows = "".join(
        f"""<tr><td><a href="/me/stats/post/0123456789a{n}"><h2>{title}</h2></a>
        <p>4<!-- --> min read</p><p>·</p><p>Jan 17, 2025</p></td><td>{views}<td>{reads}</tr>"""
        for n, (title, (views, reads)) in enumerate(zip(TITLES, SHOWN, strict=True))
    )
    table = read(f"<table><tr><th>Story<th>Views<th>Reads</tr>{rows}</table>", "Stats.html")
    assert (table.texts("title"), table.counts("views")) == (TITLES, VIEWS)
    assert table.texts("url")[0].endswith("/0123456789a0")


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
