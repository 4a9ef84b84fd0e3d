import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.medium import graf, paragraphs
from tests.extension.screen import (
    MARKED,
    append,
    await_mark,
    await_score,
    field,
    hint,
    paste,
    press,
    show_verdict,
)

FLAGGED = graf("p", "p", "👩‍👩‍👧 🍞🍞 We ate at ATKINS, and then <em>T</em>K more of it at home.")
SHOP = "I bought it at TK Maxx and it cost TK pounds."
BEFORE_MARK = """() => {
    const [{ startContainer, startOffset }] = CSS.highlights.get('viral-or-nah');
    const before = new Range();
    before.setStart(startContainer.parentElement.closest('.graf, [aria-hidden]'), 0);
    before.setEnd(startContainer, startOffset);
    return String(before);
}"""
MARK_IS_SEEN = """() => {
    const [range] = CSS.highlights.get('viral-or-nah');
    const { left, top, height } = range.getClientRects()[0];
    return !!document.elementFromPoint(left + 2, top + height / 2)?.matches('textarea, .graf');
}"""
SNAPSHOT = """() => {
    const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
    const selection = [anchorNode.data, anchorOffset, focusNode.data, focusOffset];
    return [document.documentElement.outerHTML, selection, document.activeElement.className];
}"""


def test_scoring_and_marking_leave_the_editor_s_html_and_selection_as_they_were(chromium):
    tab = chromium.open_tab(medium.editor(blocks=[*paragraphs(60), FLAGGED]))
    append(tab, ".graf--title", "")
    tab.keyboard.press("Shift+Control+ArrowLeft")
    before = tab.evaluate(SNAPSHOT)
    tab.evaluate(
        """() => {
            globalThis.mutations = 0;
            new MutationObserver(() => { mutations += 1 }).observe(document, {
                subtree: true, childList: true, attributes: true, characterData: true });
        }"""
    )
    panel = chromium.open_panel(tab)
    await_score(panel, medium.TITLE)

    hint(panel, "placeholder").locator(".advice").click()

    await_mark(tab, "TK")
    expect(tab.locator(".graf--p").last).to_be_in_viewport()
    colour = "p => getComputedStyle(p, '::highlight(viral-or-nah)').backgroundColor"
    assert tab.locator(".graf--p").last.evaluate(colour).startswith("rgba(255, 196, 0")
    assert (tab.evaluate(SNAPSHOT), tab.evaluate("mutations")) == (before, 0)

    chromium.close_panel(panel)
    await_mark(tab, "")


def test_emoji_before_a_flagged_phrase_do_not_shift_its_mark(chromium):
    tab = chromium.open_tab(medium.editor(blocks=[*paragraphs(3), FLAGGED]))
    panel = chromium.open_panel(tab)
    await_score(panel, medium.TITLE)

    hint(panel, "placeholder").locator(".advice").click()

    await_mark(tab, "TK")
    start = "[...CSS.highlights.get('viral-or-nah')][0].startContainer.parentElement.localName"
    assert tab.evaluate(start) == "em"
    append(tab, ".graf--title", "!")
    assert tab.evaluate(MARKED) == ""


def test_markup_in_a_title_stays_text_in_every_view(chromium):
    title = "How <script>alert(1)</script> and <img src=x onerror=alert(2)> Broke My Small Website"
    panel = chromium.open_panel(chromium.open_tab(medium.editor(title)))
    show_verdict(panel, title)

    def expect_text_in(selector):
        expect(panel.locator(selector)).to_contain_text("<img")
        expect(panel.locator("body script, body img")).to_have_count(0)

    press(panel, "Add to shortlist")
    press(panel, "Titles")
    expect_text_in(".candidate .story-title")
    press(panel, "Shortlist")
    expect_text_in("tbody .story-title")


def test_a_hint_is_dismissed_for_one_draft_or_switched_off_for_all_and_restored(
    chromium, tab, panel
):
    image_hint = hint(panel, "no image")
    image_hint.get_by_role("button", name="Dismiss").click()
    expect(image_hint).to_have_count(0)

    chromium.open_tab(medium.editor("Another Loaf"), "https://medium.com/p/ba9876543210/edit")
    await_score(panel, "Another Loaf")
    hint(panel, "no image").get_by_text("Why?").click()
    press(panel, "Never show this hint")
    expect(image_hint).to_have_count(0)

    press(panel, "Settings")
    press(panel, "Restore Add image")
    press(panel, "Score")
    expect(image_hint).to_have_count(1)

    tab.bring_to_front()
    await_score(panel, medium.TITLE)
    expect(image_hint).to_have_count(0)
    press(panel, "Restore 1 dismissed")
    expect(image_hint).to_have_count(1)


def marks(assistant, story):
    """Press each placeholder's card by keyboard, and yield the text before what it marks."""
    for card in hint(assistant, "placeholder").locator(".advice").all():
        story.evaluate("CSS.highlights.clear()")
        card.press("Enter")
        await_mark(story, "TK")
        assert story.evaluate(MARK_IS_SEEN)
        yield story.evaluate(BEFORE_MARK)


def test_each_card_marks_its_own_passage_in_medium_and_the_keyboard_takes_the_caret(chromium):
    long = " ".join(f"Loaf {number} rose." for number in range(1500))
    texts = [SHOP, "The flour came from TK.", f"We ate TK of them. {long}"]
    tab = chromium.open_tab(medium.editor(blocks=[*paragraphs(3), *map(medium.paragraph, texts)]))
    panel = chromium.open_panel(tab)
    await_score(panel, medium.TITLE)
    before = tab.content()
    caret = "getSelection().anchorNode.data.slice(0, getSelection().anchorOffset)"

    marked = set()
    for start in marks(panel, tab):
        assert tab.evaluate(caret) == start
        marked.add(start)

    assert marked == {"I bought it at TK Maxx and it cost ", "The flour came from ", "We ate "}
    assert tab.content() == before


@pytest.mark.parametrize("width", [1200, 360])
def test_each_card_marks_its_own_passage_in_the_story_box(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    long = " ".join(f"Loaf {number} rose." for number in range(600))
    texts = [f"🍞 **{SHOP}**", "The [flour](https://a.test/TK) came from TK.", f"{long} We ate TK."]
    paste(page, "\n\n".join([f"# {medium.TITLE}", *medium.SENTENCES, *texts]))
    await_score(page, medium.TITLE)

    marked = set()
    for start in marks(page, page):
        expect(field(page)).to_be_focused()
        assert field(page).evaluate("each => each.value.slice(0, each.selectionStart)") == start
        marked.add(" ".join(start.split()[-2:]))

    assert marked == {"it cost", "came from", "We ate"}


def test_a_sentence_with_markdown_in_it_is_marked_whole(page):
    clauses = ", and then ".join(text[:-1].lower() for text in medium.SENTENCES[:5])
    sentence = f"With **some** [help](https://a.test/help) from _Ada_, {clauses}."
    paste(page, "\n\n".join([f"# {medium.TITLE}", *medium.SENTENCES[5:], sentence]))
    await_score(page, medium.TITLE)

    hint(page, "With some help").locator(".advice").first.click()

    await_mark(page, sentence)
