"""A chance for this writer: usual claps, wherever they come from, and their readers' taste."""

import json
from datetime import date

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_score, expect_report, press, scoring
from tests.extension.test_statistics import choose, open_statistics

QUESTION = "How many claps did your last few stories get?"
WALKS = [(f"What I saw on day {day} of my walk", day) for day in range(1, 23)]
PROLIFIC = "title,claps,date\n" + "\n".join(
    f"{title},{day}00,{date(2025, 1, day)}" for title, day in WALKS
)


def type_claps(page, text, label="Claps of a few recent stories"):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def expect_usual(page, text):
    expect(page.get_by_text("You usually get").locator("visible=true")).to_contain_text(text)


def keep(page, name, value):
    item = json.dumps({"version": 1, "value": value})
    page.evaluate(
        "([key, item]) => localStorage.setItem(key, item)", [f"viral-or-nah:{name}", item]
    )


def test_the_question_under_the_chance_makes_it_the_writers_own(server, panel):
    verdict = panel.locator(".verdict")
    expect(verdict).to_contain_text("For an unknown audience")

    with scoring(panel, lambda draft: draft["usual_claps"] == 3000) as sent:
        type_claps(panel, "2K 3K 9K", QUESTION)

    expect(verdict).to_contain_text("From your usual 3,000 claps")
    expect_report(panel, server.ask("/v1/score", sent.value.post_data_json)[1])
    expect(verdict).not_to_contain_text("unknown audience")
    expect(panel.get_by_label(QUESTION)).to_have_count(0)


def test_a_small_audience_is_told_what_the_words_are_worth(panel):
    panel.get_by_label("Placement").select_option("In a publication")
    type_claps(panel, "0 1", QUESTION)
    expect(panel.locator(".chance strong")).to_have_text("under 1%")
    for text in ("your usual odds", "Forecast claps", "your usual 0.5 claps"):
        expect(panel.locator(".verdict")).to_contain_text(text)


def test_nobody_is_asked_their_claps_under_another_writers_story(chromium):
    story = chromium.open_tab(medium.published("Theirs"), "https://medium.com/@a/b-ba9876543210")
    panel = chromium.open_panel(story)
    await_score(panel, "Theirs")
    expect(panel.locator(".verdict")).to_contain_text("For an unknown audience")
    expect(panel.get_by_label(QUESTION)).to_have_count(0)


def test_typed_claps_come_first_and_statistics_count_only_while_they_are_kept(page):
    press(page, "Settings")
    type_claps(page, "40")
    choose(page, "stats.csv")
    expect(page.get_by_role("button", name="Use your statistics’ 251 claps")).to_be_visible()
    choose(page, "export.zip")
    open_statistics(page)
    expect(page.get_by_text("1 of 8 rows matched")).to_be_visible()
    expect_usual(page, "40 claps, by the claps that you typed")

    page.go_back()
    press(page, "Settings")
    type_claps(page, "")
    expect_usual(page, "251 claps, by your statistics")

    choose(page, "views.csv", b"title,views\nTea,40\nCoffee,90")
    expect(page.get_by_text("You usually get")).to_have_count(0)


def test_the_figure_that_an_earlier_release_kept_from_statistics_still_counts(page):
    keep(page, "settings", {"typedClaps": [40], "historyClaps": 900})
    page.reload()
    press(page, "Settings")
    expect_usual(page, "900 claps, by your statistics")
    press(page, "Forget that")
    expect_usual(page, "40 claps")


def test_a_taste_goes_with_the_writers_drafts_and_is_learned_again_for_another_model(page):
    used = page.get_by_text("allows for what your own readers have favoured")
    press(page, "Settings")
    choose(page, "stats.csv", PROLIFIC.encode())
    expect_usual(page, "1,750 claps")
    press(page, "Score")
    press(page, "Try a sample")
    expect(used).to_be_visible()

    kept = json.loads(page.evaluate("localStorage['viral-or-nah:statistics']"))["value"]
    kept["history"]["taste"] = "another-" + kept["history"]["taste"]
    keep(page, "statistics", kept)
    page.reload()
    press(page, "Read them again")

    expect(used).to_be_visible()
    press(page, "Titles")
    expect(page.get_by_text("chances allow for what your own readers")).to_be_visible()
