"""The assistant away from Medium's editor, and in a browser with no side panel."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import (
    append,
    await_score,
    expect_story,
    paste,
    scoring,
)

SELECTED = " ".join(medium.SENTENCES)


def test_it_asks_for_no_site_but_medium_and_this_machine(chromium):
    granted = chromium.as_extension("chrome.permissions.getAll()")

    assert sorted(granted["origins"]) == ["http://127.0.0.1/*", "https://*.medium.com/*"]
    assert set(granted["permissions"]) == {
        "activeTab",
        "contextMenus",
        "scripting",
        "sidePanel",
        "storage",
    }


def test_another_site_is_not_read_and_gets_a_paste_box(chromium):
    tab = chromium.open_tab(medium.editor(), "https://notmedium.com/p/0123456789ab/edit")
    panel = chromium.open_panel(tab)
    expect(panel.get_by_text("or paste one here")).to_be_visible()
    expect(panel.get_by_text("select some text")).to_be_visible()

    with scoring(panel) as sent:
        paste(panel, f"A Pasted Story\n\n{SELECTED}")

    await_score(panel, "A Pasted Story")
    assert sent.value.post_data_json["body"] == SELECTED
    chromium.close_panel(panel)
    expect_story(chromium.open_panel(tab), "A Pasted Story", SELECTED)


def test_when_access_to_medium_is_withheld_the_panel_asks_for_it(chromium, tab):
    manager = chromium.context.new_page()
    manager.goto("chrome://extensions")
    set_access = """([extensionId, hostAccess]) =>
        chrome.developerPrivate.updateExtensionConfiguration({ extensionId, hostAccess })"""
    panel = chromium.open_panel(manager)
    try:
        manager.evaluate(set_access, [chromium.id, "ON_CLICK"])
        tab.bring_to_front()
        expect(panel.get_by_role("button", name="Allow medium.com")).to_be_visible()
    finally:
        manager.evaluate(set_access, [chromium.id, "ON_ALL_SITES"])

    await_score(panel, medium.TITLE)


def test_with_no_side_panel_the_toolbar_button_opens_a_window(chromium, tab):
    worker = chromium.worker()
    worker.evaluate("() => { globalThis.kept = chrome.sidePanel; chrome.sidePanel = undefined }")
    try:
        window = chromium.open_panel(tab)
    finally:
        worker.evaluate("() => { chrome.sidePanel = kept }")

    assert "?window=" in window.url
    append(tab, ".graf--title", " Again")
    await_score(window, f"{medium.TITLE} Again")
