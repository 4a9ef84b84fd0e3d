import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.server.jobs.statistics.writers import table
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.table import read_table
from viral_or_nah.jobs.statistics.review import review
from viral_or_nah.jobs.statistics.stories import the_table

CASES = Path(__file__).parents[3] / "cases" / "files"
EXPECTED = map(json.loads, (CASES / "expected.jsonl").read_text(encoding="utf-8").splitlines())


def review_file(path, model):
    return review(read_table(path.name, path.read_bytes()), [], model)


def diary(days):
    """A story a day, each with as many claps as its day's number."""
    return [f"Notes from day {n} of my walk,{n},{date(2024, 1, 1) + timedelta(n)}" for n in days]


@pytest.mark.parametrize("days", [range(1, 31), range(30, 0, -1)])
def test_usual_claps_are_the_median_of_the_ten_latest_stories(model, days):
    assert review(table("title,claps,date", *diary(days)), [], model).usual_claps == 25.5


def test_without_dates_every_story_counts(model):
    history = review(table("title,claps,mood", *diary(range(1, 31))), [], model)
    assert history.usual_claps == 15.5
    assert "With a date for each" in history.usual_claps_message


@pytest.mark.parametrize("measure", ["views", "reads", "fans"])
def test_a_table_without_claps_is_ranked_on_what_it_has_and_sets_no_usual_claps(model, measure):
    history = review(table(f"title,{measure},date", *diary(range(3))), [], model)
    assert (history.measure, history.usual_claps) == (measure, None)
    assert [story.count for story in history.stories] == [0, 1, 2]


@pytest.mark.parametrize(
    "case", [case for case in EXPECTED if case["run"] == "history"], ids=lambda case: case["file"]
)
def test_statistics_are_read_as_people_have_them(model, case):
    history = review_file(CASES / case["file"], model)
    assert (len(history.stories), history.usual_claps) == (case["stories"], case.get("usual_claps"))
    assert all(story.title and story.date for story in history.stories)


@pytest.mark.parametrize(
    ("path", "stories", "usual_claps", "views"),
    [
        ("data/writer/one-writer.parquet", 133, 543.5, 166),
        ("samples/statistics/medium-json-2021.json", 29, 43, 69),
        ("samples/statistics/scraped-2018.csv", 76, None, 3228),
        ("samples/statistics/scraped-2023.csv", 28, None, 96),
        ("samples/statistics/stats-page-2023.html", 28, None, 96),
    ],
)
def test_a_real_writers_table_is_reviewed_whole(shared, model, path, stories, usual_claps, views):
    history = review_file(shared / path, model)
    assert (len(history.stories), history.usual_claps) == (stories, usual_claps)
    assert history.stories[0].views == views
    assert history.agreement is not None
    assert 0 < sum(bool(story.weak_step) for story in history.stories) < 0.4 * stories


def test_rows_that_do_not_count_are_noted(model):
    history = review(table("title,claps,text", "A,1", "B,", "A,1", "Total,2"), [], model)
    assert [story.title for story in history.stories] == ["A"]
    assert sorted(note[:5] for note in history.notes[:3]) == ["Row 3", "Row 4", "Row 5"]


@pytest.mark.parametrize("label", ["", "Yhteensä"])
def test_a_closing_total_is_known_by_its_sum_whatever_it_is_called(model, label):
    history = review(table("title,claps", "A,40", "B,7", "C,21", f"{label},68"), [], model)
    assert history.usual_claps == 21


def test_an_optional_cell_that_cannot_be_read_costs_only_itself(model):
    stats = table("title,claps,date,reads", "A,4,2024-03-31,many", "B,6,soon,9", "C,8,later,")
    history = review(stats, [], model)
    assert [(story.date, story.reads) for story in history.stories] == [
        (date(2024, 3, 31), None),
        (None, 9),
        (None, None),
    ]
    assert any('row 3: "soon"' in note and "1 more" in note for note in history.notes)


def test_a_missing_title_column_is_named_and_the_stories_are_not_blamed(model):
    history = review(table("Otsikko,claps", "A long walk in the rain,4"), [], model)
    assert "No column is named title. The header reads: Otsikko" in history.verdict_message
    assert not any("too little text" in note for note in history.notes)


def test_the_stories_of_an_answer_are_a_table_that_gives_the_same_answer(model):
    history = review_file(CASES / "stats-nested.json", model)
    stories = json.dumps(history.model_dump(mode="json")["stories"])
    assert review(read_table("again.json", stories.encode()), [], model).stories == history.stories


def test_the_table_is_told_from_the_export_which_alone_is_refused():
    assert the_table(["export.zip", "notes.txt", "stats.xlsx"]) == 2
    assert the_table(["2024-03-31_Tea-0123456789ab.html", "Stats – Medium.html"]) == 1
    with pytest.raises(InputError, match="export has none"):
        the_table(["export.zip", "posts/draft_Tea-0123456789ab.html"])
    with pytest.raises(InputError, match="one table"):
        the_table(["2023.csv", "2024.csv"])


def test_a_topic_is_told_from_the_titles_where_the_table_names_none(model):
    parts = ("Lists", "Loops", "Classes", "Decorators", "Generators", "Sets", "Tuples", "Modules")
    people = ("Mother", "Father", "Sister", "Brother", "Aunt", "Uncle", "Son", "Daughter")
    rows = [f"Understanding Python {part},{900 + n}" for n, part in enumerate(parts)]
    rows += [f"Grieving the Loss of a {person},{40 + n}" for n, person in enumerate(people)]
    assert [found.kind for found in review(table("title,claps", *rows), [], model).findings] == [
        "topic"
    ]


def test_a_story_with_no_readers_from_outside_is_not_blamed_on_its_title(model):
    others = [f"Walk {n},9000,{1400 + 10 * n}" for n in range(8)]
    stats = table("title,presentations,views", "RAIN ALL DAY,9000,400", *others)
    weak, *_ = review(stats, [], model).stories
    assert (weak.weak_step, weak.hints) == ("views", ())
    assert "may only have had fewer readers from those" in weak.advice


def test_what_a_boost_brought_is_not_credited_to_the_title(model):
    asked = [f"Why do we walk {n} miles?,{9000 + n},17683970763{n:02}" for n in range(8)]
    plain = [f"Why we walk {n} miles,{90 + n}," for n in range(12)]
    assert review(table("title,views,other", *asked, *plain), [], model).findings
    history = review(table("title,views,firstBoostedAt", *asked, *plain), [], model)
    assert not history.findings
    assert any("Boosted 8 stories" in note for note in history.notes)


@pytest.mark.parametrize(
    "name", ["# of Claps", "Claps received", "No. of claps", "All-time claps", "Applaus"]
)
def test_claps_by_any_name_go_before_likes_and_each_column_is_accounted_for(model, name):
    history = review(table(f"Story,Likes,{name},Claps given", "Tea,3,40,9"), [], model)
    assert history.usual_claps == 40
    assert [column.meaning for column in history.columns] == ["title", None, "claps", None]


def test_the_writer_corrects_what_a_column_means(model):
    stats = b"Story,Claps,Kudos,Views\nTea,3,40,900"
    history = review(
        read_table("t.csv", stats, meanings={"Kudos": "claps", "Views": None}), [], model
    )
    assert (history.usual_claps, history.stories[0].views) == (40, None)
    assert [column.meaning for column in history.columns] == ["title", None, "claps", None]
