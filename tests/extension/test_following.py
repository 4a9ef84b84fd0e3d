"""The panel shows the right draft, whatever happens to the page or to the extension."""

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.chromium import until
from tests.extension.screen import add_alternative, append, await_score, expect_alternative, scoring

OTHER = "Why Our Street Planted Forty Trees"
OTHER_URL = "https://medium.com/p/ba9876543210/edit"
FIRST_SAVE = "history.replaceState(null, '', '/p/00aa11bb22cc/edit')"
REPLACE_ROOT = "(root, html) => { root.outerHTML = html }"


def expect_to_follow_typing(tab, panel, title=medium.TITLE):
    append(tab, ".graf--title", " Again")
    await_score(panel, f"{title} Again")


def test_an_editor_that_appears_late_is_found(chromium):
    tab = chromium.open_tab(medium.page('<div id="soon"></div>'))
    panel = chromium.open_panel(tab)
    expect(panel.get_by_text("no story on this page")).to_be_visible()

    tab.locator("#soon").evaluate(REPLACE_ROOT, medium.editor_root())

    await_score(panel, medium.TITLE)
    expect(panel.get_by_role("region", name="Paste box")).to_be_hidden()


def test_a_replaced_root_is_followed(tab, panel):
    tab.get_by_role("textbox").evaluate(REPLACE_ROOT, medium.editor_root(OTHER))

    await_score(panel, OTHER)
    expect_to_follow_typing(tab, panel, OTHER)


def test_a_block_that_changes_only_its_class_is_read_again(tab, panel):
    with scoring(panel, lambda draft: draft["blocks"][0]["type"] == "quote"):
        tab.locator(".graf--p").first.evaluate("p => { p.className = 'graf graf--pullquote' }")


@pytest.fixture
def new_story(chromium):
    """A tab on a story that is not yet saved, and the panel in which its placement was chosen."""
    tab = chromium.open_tab(medium.editor(), "https://medium.com/new-story")
    panel = chromium.open_panel(tab)
    panel.get_by_label("Placement").select_option("In a publication")
    return tab, panel


@pytest.mark.parametrize("delay", [0, 290])
def test_a_new_story_keeps_its_choices_when_it_is_saved_just_after_an_edit(new_story, delay):
    tab, panel = new_story

    append(tab, ".graf--title", " Again")
    tab.evaluate(f"new Promise(saved => setTimeout(saved, {delay})).then(() => {{ {FIRST_SAVE} }})")

    expect_to_follow_typing(tab, panel, f"{medium.TITLE} Again")
    expect(panel.get_by_label("Placement")).to_have_value("In a publication")


def test_a_new_story_keeps_its_choices_when_it_is_saved_with_the_panel_closed(chromium, new_story):
    tab, panel = new_story
    chromium.close_panel(panel)

    tab.locator(".graf--title").evaluate("(title, text) => { title.textContent = text }", OTHER)
    tab.evaluate(FIRST_SAVE)
    chromium.as_extension(until("'former-id 00aa11bb22cc' in await chrome.storage.local.get()"))
    tab.close()

    reopened = chromium.open_tab(medium.editor(OTHER), "https://medium.com/p/00aa11bb22cc/edit")
    expect(chromium.open_panel(reopened).get_by_label("Placement")).to_have_value(
        "In a publication"
    )


@pytest.mark.parametrize("blocks", [[], medium.paragraphs(1)], ids=["no body", "another body"])
def test_a_new_story_keeps_its_choices_when_a_body_is_pasted_just_after_the_save(chromium, blocks):
    tab = chromium.open_tab(medium.editor(blocks=blocks), "https://medium.com/new-story")
    panel = chromium.open_panel(tab)
    add_alternative(panel, "Bread")
    tab.evaluate(FIRST_SAVE)
    chromium.as_extension(until("'former-id 00aa11bb22cc' in await chrome.storage.local.get()"))
    # As Medium does, the page takes the paste and writes the paragraphs itself.
    take_paste = """(title, html) => {
        title.dispatchEvent(new ClipboardEvent('paste', { bubbles: true }));
        title.parentElement.innerHTML = title.outerHTML + html;
    }"""

    with scoring(panel, lambda draft: "drought" in str(draft["blocks"])):
        tab.locator(".graf--title").evaluate(take_paste, medium.paragraph("The drought took half."))

    expect_alternative(panel, "Bread")


@pytest.mark.parametrize("delay", [0, 600])
def test_a_saved_draft_reached_from_a_new_story_has_its_own_choices(new_story, delay):
    tab, panel = new_story

    tab.evaluate("url => history.pushState(null, '', url)", OTHER_URL)
    tab.wait_for_timeout(delay)
    tab.get_by_role("textbox").evaluate(REPLACE_ROOT, medium.editor_root(OTHER))

    await_score(panel, OTHER)
    expect(panel.get_by_label("Placement")).to_have_value("Self-published")


def test_alternatives_outlive_the_panel_and_follow_the_tab_to_another_window(chromium, tab, panel):
    add_alternative(panel, "Bread")
    chromium.close_panel(panel)

    chromium.as_extension(
        """async () => {
            const [{ id }] = await chrome.tabs.query({ url: 'https://medium.com/*' });
            await chrome.windows.create({ tabId: id });
        }"""
    )

    expect_alternative(chromium.open_panel(tab), "Bread")


def test_each_tab_shows_its_own_draft_and_choices(chromium, tab, panel):
    panel.get_by_label("Planned length").select_option("7 min read")

    other = chromium.open_tab(medium.editor(OTHER), OTHER_URL)
    await_score(panel, OTHER)
    expect(panel.get_by_label("Planned length")).to_have_value("As it stands")

    tab.bring_to_front()
    await_score(panel, medium.TITLE)
    expect(panel.get_by_label("Planned length")).to_have_value("7 min read")
    other.locator(".graf--title").evaluate("title => title.append(' Out of Sight')")
    expect_to_follow_typing(tab, panel)


def test_a_page_load_is_followed_and_choices_outlive_the_panel(chromium, tab, panel):
    panel.get_by_label("Placement").select_option("In a publication")
    tab.reload()
    expect_to_follow_typing(tab, panel)

    chromium.close_panel(panel)

    expect(chromium.open_panel(tab).get_by_label("Placement")).to_have_value("In a publication")


def test_a_draft_that_was_open_before_the_install_is_read(chromium, server):
    chromium.uninstall()
    tab = chromium.open_tab(medium.editor())
    chromium.install()
    chromium.store("settings", {"port": server.port})

    panel = chromium.open_panel(tab)

    await_score(panel, medium.TITLE)


def test_a_reloaded_extension_recovers_without_a_reload_of_the_tab(chromium, tab, panel):
    with panel.expect_event("close"):
        chromium.install()

    expect_to_follow_typing(tab, chromium.open_panel(tab))


def test_scoring_and_the_toolbar_button_outlast_the_worker(chromium, tab, panel):
    chromium.stop_worker(tab)
    expect_to_follow_typing(tab, panel)

    chromium.close_panel(panel)

    await_score(chromium.open_panel(tab), f"{medium.TITLE} Again")
