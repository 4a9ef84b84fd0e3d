"""Usual claps, a writer's history, and how settings are stored."""

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_score, press, scoring, show_verdict


def save_claps(page, text):
    field = page.get_by_label("Claps of a few recent stories")
    field.fill(text)
    field.press("Enter")
    return field.evaluate("field => field.validationMessage")


def test_typed_claps_set_the_usual_and_bring_the_forecast_up_front(panel):
    press(panel, "Settings")
    assert "one number or several" in save_claps(panel, "120,450,300")
    assert "“lots” is not a number" in save_claps(panel, "40 lots")

    with scoring(panel, lambda draft: draft["usual_claps"] == 1200):
        assert save_claps(panel, "40, 1,200; 1.5K") == ""
    press(panel, "Score")

    show_verdict(panel, medium.TITLE)
    expect(panel.locator(".forecast")).to_be_visible()
    expect(panel.locator(".forecast")).to_contain_text("your usual 1,200 claps")


def test_this_is_mine_shows_the_real_claps_and_informs_other_stories_only(chromium):
    story = chromium.open_tab(medium.published(), "https://medium.com/@me/bread-00aa11bb22cc")
    panel = chromium.open_panel(story)

    press(panel, "This is mine")

    expect(panel.locator(".figures")).to_contain_text("Real claps1,200")
    expect(panel.locator(".forecast")).not_to_contain_text("From your usual")
    story.locator(".pw-multi-vote-count").evaluate("count => { count.textContent = '1.3K' }")
    expect(panel.locator(".figures")).to_contain_text("Real claps1,300")
    with scoring(panel, lambda draft: draft["usual_claps"] == 1300):
        chromium.open_tab(medium.editor())
    with scoring(panel, lambda draft: draft["title"] == "Their Story") as sent:
        chromium.open_tab(
            medium.published("Their Story"), "https://medium.com/@them/a-ba9876543210"
        )
    assert sent.value.post_data_json["usual_claps"] is None


@pytest.mark.parametrize(("column", "usual"), [("Claps", 30), ("Views", None)])
def test_a_statistics_table_is_plotted_and_its_claps_set_the_usual(page, column, usual):
    rows = [f"{text.replace(',', '')},{10 * n}" for n, text in enumerate(medium.SENTENCES)]
    table = "\n".join([f"Title,{column}", *rows]).encode()
    press(page, "Settings")

    with page.expect_response("**/v1/history") as answer:
        page.get_by_label("Choose statistics…").set_input_files(
            {"name": "stats.csv", "mimeType": "text/csv", "buffer": table}
        )

    expect(page.get_by_text(answer.value.json()["verdict_message"])).to_be_visible()
    expect(page.locator(".plot circle")).to_have_count(len(rows))
    page.reload()
    with scoring(page) as sent:
        press(page, "Try a sample")
    assert sent.value.post_data_json["usual_claps"] == usual


def test_what_a_newer_release_stored_is_left_whole(chromium, panel):
    chromium.store("choices", ["in a shape that this release cannot read"], version=2)
    before = chromium.stored()
    expect(panel.get_by_text("saved by a newer Viral or Nah")).to_be_visible()

    panel.get_by_label("Placement").select_option("In a publication")

    await_score(panel, medium.TITLE)
    assert chromium.stored() == before
