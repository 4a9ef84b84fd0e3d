"""Each source's traps, on rows written in its own layout."""

import pandas as pd
import pytest

from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.importer import import_rows
from viral_or_nah_training.corpus.sources import SOURCES

BY_NAME = {source.name: source for source in SOURCES}
TEXT = "Nobody opened the tin until the house was sold. " * 30


def imported(name, *rows):
    """The stories kept, and the reasons for the rest. Rows use our names for the columns."""
    source, dropped = BY_NAME[name], Dropped()
    cells = pd.DataFrame(
        {theirs: [row.get(ours, "") for row in rows] for ours, theirs in source.columns.items()}
    )
    stories = import_rows(cells, source, name, dropped)
    return stories, {reason: count for (_, reason), count in dropped.counts.items()}


def card(**cells):
    return {"title": "The Tin", "claps": "5"} | cells


@pytest.mark.parametrize(
    ("cell", "claps"), [("1.5K", 1500), ("54 claps", 54), ("1 clap", 1), ("8300.0", 8300)]
)
def test_claps_are_read_however_they_are_written(cell, claps):
    assert imported("cards/tags-2019", card(claps=cell))[0].claps.item() == claps


def test_blank_claps_are_zero_only_where_the_source_means_that():
    assert imported("cards/politics-2021", card(claps=""))[0].claps.item() == 0
    assert imported("cards/tags-2019", card(claps=""))[1] == {"without claps": 1}


@pytest.mark.parametrize(
    ("source", "row", "reason"),
    [
        ("cards/tags-2019", card(is_reply="1"), "replies"),
        ("cards/tags-2019", card(title=""), "without a title or text"),
        ("cards/tags-2019", card(url="medium.com/@a/%E7%BC%B6%E8%A9%B0-0a1b2c3d"), "not English"),
        ("cards/data-science-2016-2017", card(minutes=""), "replies"),
        ("cards/data-science-2020", card(title=TEXT), "with a paragraph for a title"),
        ("cards/nlp-structure-2020", card(title="no title"), "without a title or text"),
        ("cards/politics-2021", {}, "empty"),
        ("cards/politics-2021", card(title="Tin Men Season 2 Episode 4 (Full)"), "spam"),
        ("cards/politics-2021", card(title="Download The Tin PDF"), "spam"),
        ("cards/popular-2024", card(date="2024-02-01"), "replies"),
        ("cards/popular-2024", card(date="2023-02-01", topics="tins"), "before the crawl's year"),
        ("bodies/search", card(title="", body=TEXT, topics="[]"), "replies"),
    ],
)
def test_unfit_rows_are_dropped_with_their_reason(source, row, reason):
    stories, reasons = imported(source, row)
    assert stories.empty
    assert reasons == {reason: 1}


def test_stories_that_only_resemble_spam_are_kept():
    assert len(imported("cards/data-science-2020", card(title="How to Read a PDF"))[0]) == 1
    assert len(imported("cards/politics-2021", card(title="Watching the Election Season"))[0]) == 1


def test_the_last_days_before_the_scrape_are_dropped():
    days = ("2020-07-31", "2020-08-01", "2020-08-19")
    stories, reasons = imported("cards/data-science-2020", *(card(date=day) for day in days))
    assert stories.date.tolist() == [pd.Timestamp("2020-07-31")]
    assert reasons == {"too new to have their claps": 2}


@pytest.mark.parametrize(
    ("source", "cell"),
    [
        ("cards/publications-2020", "06-03-2019"),
        ("bodies/publications-2019", "06/03/2019"),
        ("bodies/technology-2019", "2019-03-06T09:15:04.195Z"),
        ("bodies/wellness", "1551830400000"),
    ],
)
def test_dates_are_read_in_each_sources_order(source, cell):
    assert imported(source, card(date=cell))[0].date.item() == pd.Timestamp("2019-03-06")


def test_a_story_listed_under_many_days_gets_the_middle_one():
    url = "https://medium.com/@ada/the-tin-0a1b2c3d"
    rows = [card(url=url, year="2019", month="3", day=day) for day in ("1", "6", "9")]
    stories, _ = imported("cards/tags-2016-2020", *rows, card(year="2020", month="1", day="1"))
    assert set(stories.date) == {pd.Timestamp("2019-03-06")}


def test_damaged_utf8_leaves_no_false_question_marks():
    title = "Ada*s *Tin***Why?".replace("*", "\ufffd??")
    row = card(title=title, subtitle="Forty years of\ufffd?\ufffd")
    story = imported("cards/publications-2020", row)[0].iloc[0]
    assert story.title == "Ada's Tin — Why?"
    assert (story.subtitle, story.subtitle_cut) == ("Forty years of", True)


def test_a_full_card_with_no_stop_was_cut_where_the_ellipsis_was_lost():
    long = "Nobody opened it until the house was sold, and inside we found forty years of weather"
    subtitles = (long, f"{long}.", "A memoir")
    stories, _ = imported("cards/tags-2019", *(card(subtitle=text) for text in subtitles))
    assert stories.subtitle_cut.tolist() == [True, False, False]
    assert tuple(stories.subtitle) == subtitles


def test_a_blank_means_none_and_a_missing_column_means_unknown():
    recorded = imported("cards/publications-2019", card(publication="Attic"))[0].iloc[0]
    assert (recorded.subtitle, recorded.images) == ("", 0)
    unrecorded = imported("cards/data-science-2020", card())[0].iloc[0]
    assert unrecorded[["subtitle", "images", "minutes", "in_publication"]].isna().all()


def test_the_crawl_shows_placement_by_name_and_commas_as_bars():
    cells = {"url": "https://medium.com/articles/0a1b2c3d", "date": "2024-02-01", "topics": "tins"}
    rows = card(title="Tins| Jars | Part 2", **cells), card(publication="Attic", **cells)
    stories, _ = imported("cards/popular-2024", *rows, card(date="2024-04-10", topics="tins"))
    assert stories.in_publication.tolist() == [False, True]
    assert stories.title.iloc[0] == "Tins, Jars | Part 2"


def test_a_paywall_preview_keeps_its_card_and_loses_its_text_and_counts():
    rows = (card(body=TEXT, minutes=minutes, images="2") for minutes in ("1", "12"))
    stories, _ = imported("bodies/publications-2019", *rows)
    assert stories.body.notna().tolist() == stories.images.notna().tolist() == [True, False]
    assert stories.minutes.tolist() == [1, 12]


def test_a_search_terms_two_meanings_are_two_archives():
    rows = card(body=f"{TEXT} Deploy it to Ethereum."), card(body=f"{TEXT} Shave it over pasta.")
    assert imported("bodies/search", *rows)[0].archive.nunique() == 2
