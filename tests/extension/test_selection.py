"""Score with Viral or Nah, on text that is selected on any page."""

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.medium import SENTENCES
from tests.extension.screen import (
    await_score,
    await_underlined,
    expect_story,
    paste,
    press,
    scoring,
)

BAIT = "You Won’t Believe What This One Weird Trick Did to My Bread"
PROSE = "".join(f"<p>{sentence}</p>" for sentence in SENTENCES)
URL = "https://notes.test/bread"


def select_and_score(chromium, tab, selector):
    tab.locator(selector).select_text()
    chromium.choose_from_menu(tab, "score-selection", selectionText="flattened and cut short")


@pytest.fixture
def notes(chromium):
    html = (
        f"<p>Menu</p><article><h1>{BAIT}</h1>{PROSE * 40}<p hidden>Unseen</p><ul><li>Rye</li></ul>"
        '<p>As <a href="/ada">Ada</a> says, we <b>ate</b> TK of\n   them.</p></article>'
    )
    tab = chromium.open_tab(html, URL)
    return tab, chromium.open_panel(tab)


def test_a_selection_keeps_its_title_its_structure_and_its_whole_length(chromium, notes):
    tab, panel = notes

    with scoring(panel) as sent:
        select_and_score(chromium, tab, "article")

    draft = sent.value.post_data_json
    assert draft["title"] == BAIT
    assert len(draft["body"]) > 16_384
    assert draft["body"].endswith(
        "- Rye\n\nAs [Ada](https://notes.test/ada) says, we **ate** TK of them."
    )
    assert "Unseen" not in draft["body"]
    await_underlined(tab, "ready", [BAIT, "TK"])
    assert chromium.as_extension("chrome.storage.session.get()") == {}
    assert SENTENCES[0] not in str(chromium.stored())


def test_a_selection_in_a_text_area_is_read_as_markdown(chromium):
    text = "\n\n".join([f"# {medium.TITLE}", *SENTENCES])
    tab = chromium.open_tab(f"<textarea>{text}</textarea>", URL)
    panel = chromium.open_panel(tab)

    select_and_score(chromium, tab, "textarea")

    await_score(panel, medium.TITLE)


@pytest.mark.parametrize(
    "leave",
    [
        "location.reload()",
        "history.pushState(null, '', '/other')",
        "document.querySelector('article').remove()",
    ],
)
def test_its_score_goes_when_the_page_does_and_the_box_was_left_alone(chromium, notes, leave):
    tab, panel = notes
    paste(panel, f"# My Own\n\n{SENTENCES[0]} {SENTENCES[1]}")
    await_score(panel, "My Own")
    select_and_score(chromium, tab, "article")
    await_score(panel, BAIT)

    tab.evaluate(leave)

    await_score(panel, "My Own")
    expect_story(panel, "My Own", f"{SENTENCES[0]} {SENTENCES[1]}")


def test_a_selection_goes_before_medium_s_story_until_the_writer_goes_back(chromium, tab, panel):
    select_and_score(chromium, tab, ".graf--p >> nth=1")

    await_score(panel, "Untitled")
    press(panel, "Back to the page’s story")
    await_score(panel, medium.TITLE)


def test_a_page_that_may_not_be_read_gives_the_menu_s_text_and_says_so(chromium, panel):
    tab = chromium.context.new_page()
    tab.goto("chrome://version")
    expect(panel.get_by_text("Writing on this site?")).to_be_visible()

    with scoring(panel, lambda draft: draft.get("body") == " ".join(SENTENCES)):
        chromium.choose_from_menu(tab, "score-selection", selectionText=" ".join(SENTENCES))

    expect(panel.get_by_text("without its paragraphs")).to_be_visible()
