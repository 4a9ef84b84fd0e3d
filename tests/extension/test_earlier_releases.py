"""What earlier releases stored in the browser opens whole.

The files in `stored` are all that each release's check page kept, after a session in it.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.extension import desk, medium
from tests.extension.screen import (
    await_score,
    expect_alternative,
    expect_story,
    hint,
    paste_over,
    press,
    scoring,
)
from tests.extension.test_statistics import open_statistics
from tests.extension.test_writing import TREES

FORMAT_1_SETTINGS = {
    "port": 8642,
    "typedClaps": [40, 120],
    "historyClaps": None,
    "ownStories": {"00aa11bb22cc": {"title": "An Older Story", "claps": 900}},
    "hintsOff": ["long-sentence"],
}
FORMAT_1_CHOICES = {
    "0123456789ab": {"inPublication": True, "minutes": 7, "dismissed": ["add-image"]},
    "ba9876543210": {"minutes": 10, "finished": True},
}
FILL_STORAGE = """async ({ items, desk }) => {
    for (const [name, item] of Object.entries(items))
        localStorage.setItem(`viral-or-nah:${name}`, JSON.stringify(item));
    const opening = indexedDB.open('viral-or-nah-desk', 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('items', { keyPath: 'id' });
        for (const item of desk) store.put(item);
    };
    await new Promise(resolve => { opening.onsuccess = resolve });
    opening.result.close();
}"""


def stored_by(release):
    return json.loads((Path(__file__).parent / "stored" / f"{release}.json").read_bytes())


@pytest.fixture
def upgraded(chromium, server):
    """Opens the check page for the first time since a release had it."""

    def open_page(release):
        blank = chromium.open_tab("", f"{server.url}/blank")
        blank.evaluate(FILL_STORAGE, stored_by(release))
        blank.close()
        return chromium.open_check_page(server.url)

    yield open_page
    chromium.forget_site(server.url)


def test_the_drafts_of_0_2_keep_their_text_and_every_choice(upgraded):
    page = upgraded("0.2.0")
    items = stored_by("0.2.0")["items"]
    body = items[f"draft {items['open-draft']['value']}"]["value"]["body"]

    expect_story(page, medium.TITLE, body, "One pot")
    expect(page.get_by_label("Placement")).to_have_value("In a publication")
    expect(page.get_by_label("Planned length")).to_have_value("7 min read")
    for restore in ("Restore 1 overruled", "Restore 2 dismissed"):
        expect(page.get_by_role("button", name=restore)).to_be_visible()
    expect(hint(page, "not in the dictionary")).to_have_count(0)
    expect_alternative(page, "Bread on Sundays")

    revision = body.replace("plate", "pancake")
    paste_over(page, f"# {medium.TITLE}\n\n{revision}")
    expect_story(page, medium.TITLE, revision, "One pot")
    press(page, "Earlier drafts (2)")
    press(page, "Forty Trees")
    expect_story(page, "Forty Trees", TREES)


def test_the_desk_and_statistics_of_0_2_are_shown(upgraded):
    page = upgraded("0.2.0")

    open_statistics(page)
    expect(page.locator("#statistics-view")).to_contain_text("Notes from walk 7")
    page.get_by_role("link", name="Desk").click()
    expect(desk.rows(page)).to_have_count(2)
    desk.open_row(page, desk.OVEN)

    expect(page.get_by_role("button", name="Restore 1 overruled")).to_be_visible()


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_usual_claps_and_shortlisted_reports_are_as_they_were(upgraded, release):
    page = upgraded(release)
    with scoring(page, lambda draft: draft["usual_claps"] == 253.5):
        press(page, "Try a sample")

    press(page, "Shortlist")
    press(page.locator("#view"), medium.TITLE)

    saved = page.get_by_role("region", name="Saved report")
    expect(saved.locator(".chance strong")).to_have_text("19%")
    expect(saved.locator(".card").first).to_be_visible()
    assert "undefined" not in saved.inner_text()


def test_the_sidebar_opens_format_1_whole(chromium, server, tab):
    chromium.store("settings", {**FORMAT_1_SETTINGS, "port": server.port})
    chromium.store("choices", FORMAT_1_CHOICES)
    panel = chromium.open_panel(tab)
    expect(panel.get_by_role("button", name="Restore 1 dismissed")).to_be_visible()

    with scoring(panel, lambda draft: draft["minutes"] == 5) as sent:
        panel.get_by_label("Planned length").select_option("5 min read")

    draft = sent.value.post_data_json
    assert (draft["in_publication"], draft["usual_claps"]) == (True, 120)
    with scoring(panel, lambda draft: draft["minutes"] == 10):
        chromium.open_tab(medium.editor("Forty Trees"), "https://medium.com/p/ba9876543210/edit")


def test_the_page_opens_format_1_whole(page):
    item = json.dumps({"version": 1, "value": FORMAT_1_SETTINGS})
    page.evaluate("item => localStorage.setItem('viral-or-nah:settings', item)", item)
    page.reload()

    with scoring(page, lambda draft: draft["usual_claps"] == 120):
        press(page, "Try a sample")

    press(page, "Settings")
    expect(page.get_by_text("An Older Story")).to_be_visible()
    expect(page.get_by_role("button", name="Restore Long sentence")).to_be_visible()


def test_the_claps_of_my_story_follow_it_when_it_is_retitled(chromium, server):
    chromium.store("settings", {**FORMAT_1_SETTINGS, "port": server.port})
    url = "https://medium.com/@me/bread-00aa11bb22cc"
    panel = chromium.open_panel(chromium.open_tab(medium.published(claps="1.3K"), url))
    await_score(panel, medium.TITLE)

    press(panel, "Settings")

    expect(panel.get_by_role("listitem").filter(has_text=medium.TITLE)).to_contain_text("1,300")
