from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.medium import graf, paragraphs
from tests.extension.screen import (
    MARKED,
    append,
    await_mark,
    await_score,
    hint,
    press,
    show_verdict,
)

FLAGGED = graf("p", "p", "👩‍👩‍👧 🍞🍞 We ate at ATKINS, and then <em>T</em>K more of it at home.")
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

    expect_text_in(".shaded")
    press(panel, "Add to shortlist")
    press(panel, "Titles")
    expect_text_in(".candidate .story-title")
    press(panel, "Shortlist")
    expect_text_in("tbody .story-title")


def test_three_hints_show_at_a_glance_best_first_with_evidence_on_demand(chromium):
    blocks = [*paragraphs(3), FLAGGED, FLAGGED.replace("home", "work")]
    tab = chromium.open_tab(medium.editor("THINGS I BAKED THIS YEAR", blocks))
    panel = chromium.open_panel(tab)
    await_score(panel, "THINGS I BAKED THIS YEAR")
    with panel.expect_response("**/v1/score") as answer:
        panel.get_by_label("Placement").select_option("In a publication")
    hints = answer.value.json()["hints"]

    expect(panel.locator(".hint .message")).to_have_text([each["message"] for each in hints[:3]])
    evidence = panel.locator(".hint").first.get_by_text(hints[0]["evidence"])
    expect(evidence).to_be_hidden()
    panel.locator(".hint summary").first.click()
    expect(evidence).to_be_visible()
    press(panel, f"Show {len(hints) - 3} more")
    expect(panel.locator(".hint")).to_have_count(len(hints))


def test_a_hint_is_dismissed_for_one_draft_or_switched_off_for_all_and_restored(
    chromium, tab, panel
):
    subtitle_hint = hint(panel, "no subtitle")
    subtitle_hint.get_by_role("button", name="Dismiss").click()
    expect(subtitle_hint).to_have_count(0)

    chromium.open_tab(medium.editor("Another Loaf"), "https://medium.com/p/ba9876543210/edit")
    await_score(panel, "Another Loaf")
    hint(panel, "no subtitle").get_by_text("Why?").click()
    press(panel, "Never show this hint")
    expect(subtitle_hint).to_have_count(0)

    press(panel, "Settings")
    press(panel, "Restore Add subtitle")
    press(panel, "Score")
    expect(subtitle_hint).to_have_count(1)

    tab.bring_to_front()
    await_score(panel, medium.TITLE)
    expect(subtitle_hint).to_have_count(0)
    press(panel, "Restore 1 dismissed")
    expect(subtitle_hint).to_have_count(1)
