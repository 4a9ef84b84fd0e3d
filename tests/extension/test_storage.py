"""Nothing that a writer typed or chose is lost."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import (
    add_alternative,
    await_score,
    expect_alternative,
    expect_story,
    field,
    hint,
    paste,
    press,
)
from tests.extension.test_check_page import SAMPLE_TITLE

BODY = "\n\n".join(medium.SENTENCES)


def write(page, title=medium.TITLE, body=BODY):
    field(page, "Title").fill(title)
    field(page).fill(body)
    await_score(page, title)


def test_the_draft_and_its_choices_outlast_a_reload_back_and_the_tab(chromium, server, page):
    write(page)
    page.get_by_label("Placement").select_option("In a publication")
    hint(page, "no image").get_by_role("button", name="Dismiss").click()
    add_alternative(page, "Bread")
    expect(page.get_by_text("kept in this browser")).to_be_visible()

    def expect_all(page):
        expect_story(page, medium.TITLE, f"{BODY} More")
        expect(page.get_by_label("Placement")).to_have_value("In a publication")
        expect(page.get_by_role("button", name="Restore 1 dismissed")).to_be_visible()
        expect_alternative(page, "Bread")

    field(page).fill(f"{BODY} More")
    page.reload()
    expect_all(page)
    page.goto("about:blank")
    page.go_back()
    expect_all(page)
    page.close()
    expect_all(chromium.open_check_page(server.url))


def test_a_double_click_on_the_sample_leaves_the_way_back(page):
    write(page)

    page.get_by_role("button", name="Try a sample").dblclick()
    await_score(page, SAMPLE_TITLE)
    press(page, "Undo")

    expect_story(page, medium.TITLE, BODY)


def test_undoing_clear_loses_nothing_typed_since(page):
    write(page)
    press(page, "Clear")
    expect(page.locator(".report")).to_have_count(0)
    page.keyboard.type("Trees")

    press(page, "Undo")

    expect_story(page, medium.TITLE, BODY)
    page.reload()
    press(page, "Earlier drafts (1)")
    press(page, "Trees")
    expect_story(page, "Trees", "")


def test_a_story_that_is_typed_over_is_kept_until_it_is_deleted(page):
    write(page)

    field(page).select_text()
    page.keyboard.type("x")
    page.reload()

    press(page, "Earlier drafts (1)")
    assert medium.SENTENCES[0] in page.evaluate("JSON.stringify(localStorage)")
    press(page, f"Delete {medium.TITLE}")
    expect(page.get_by_text("Deleted.")).to_be_visible()
    assert medium.SENTENCES[0] not in page.evaluate("JSON.stringify(localStorage)")
    press(page, "Undo")
    press(page, medium.TITLE)
    expect_story(page, medium.TITLE, BODY)


def test_two_tabs_share_one_draft_or_keep_two_apart(chromium, server, page):
    write(page)
    other = chromium.open_check_page(server.url)
    field(other, "Subtitle").fill("One pot")
    expect_story(page, medium.TITLE, BODY, "One pot")

    press(other, "Clear")
    write(other, "Forty Trees", "We planted them in March.")
    page.get_by_label("Placement").select_option("In a publication")
    for each in (page, other):
        each.reload()

    expect_story(page, medium.TITLE, BODY, "One pot")
    expect_story(other, "Forty Trees", "We planted them in March.")
    expect(page.get_by_label("Placement")).to_have_value("In a publication")
    expect(other.get_by_label("Placement")).to_have_value("Self-published")


def test_two_windows_that_choose_at_once_for_different_drafts_keep_both(chromium, panel):
    stored = panel.evaluate(
        """async () => {
            const [{ Store }, { extensionStorage }, { choicesOf, keepChoices }] = await Promise.all(
                ['store', 'storage', 'choices'].map(name => import(`/assistant/${name}.js`)));
            const [one, other, later] = [1, 2, 3].map(() => new Store(extensionStorage));
            keepChoices(one, 'a', { minutes: 4 });
            keepChoices(other, 'b', { minutes: 7 });
            await later.load();
            return ['a', 'b'].map(id => choicesOf(later, id));
        }"""
    )

    assert stored == [{"minutes": 4}, {"minutes": 7}]


def test_full_storage_is_told_until_the_draft_is_saved_again(page):
    page.evaluate(
        """() => {
            for (let size = 1 << 23, key = 0; size > 8; key += 1) {
                try { localStorage.setItem(key, 'x'.repeat(size)) } catch { size >>= 1 }
            }
        }"""
    )

    paste(page, f"# {medium.TITLE}\n\n{BODY}")

    await_score(page, medium.TITLE)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    page.evaluate("localStorage.clear()")
    field(page, "Subtitle").fill("One pot")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect_story(page, medium.TITLE, BODY, "One pot")


def test_the_sidebar_hears_another_window_s_writes_and_not_its_own(chromium, panel):
    panel.evaluate(
        """async () => {
            const { extensionStorage } = await import('/assistant/storage.js');
            globalThis.heard = 0;
            extensionStorage.watch(() => { heard += 1 });
            await extensionStorage.write('mine', { version: 1, value: 1 });
        }"""
    )

    chromium.store("choices 0123456789ab", {"minutes": 7})

    expect(panel.get_by_label("Planned length")).to_have_value("7 min read")
    assert panel.evaluate("heard") == 1
