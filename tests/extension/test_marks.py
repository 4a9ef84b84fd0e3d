"""Every open finding is underlined in Medium's editor."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_score, await_underlined

GAPS = ["We ate TK of them at home.", "The flour came from TK, by bicycle."]


def open_draft(chromium, texts):
    blocks = [*medium.paragraphs(3), *map(medium.paragraph, texts)]
    tab = chromium.open_tab(medium.editor(blocks=blocks))
    panel = chromium.open_panel(tab)
    await_score(panel, medium.TITLE)
    return tab, panel


def test_marks_keep_their_places_when_the_editor_draws_its_paragraphs_afresh(chromium):
    tab, panel = open_draft(chromium, GAPS)
    await_underlined(tab, "ready", ["TK o", "TK, "], following=2)
    panel.route("**/v1/score", lambda _: None)

    tab.locator(".section-inner").evaluate(
        """section => {
            const added = '<p class="graf graf--p">A new TK.</p>'.repeat(3);
            const html = section.innerHTML.replace('<p', added + '<p');
            section.innerHTML = html.replace('We ate', 'TK! We ate');
        }"""
    )

    await_underlined(tab, "ready", ["TK o", "TK, "], following=2)


def test_the_caret_brings_its_card_into_view(chromium):
    tab, panel = open_draft(chromium, GAPS)
    await_underlined(tab, "ready", ["TK", "TK"])

    tab.get_by_text(GAPS[1]).click(position={"x": 1, "y": 5})
    for _ in range(GAPS[1].index("TK") + 1):
        tab.keyboard.press("ArrowRight")

    card = panel.locator(".hint[aria-current]")
    expect(card).to_contain_text("by bicycle")
    expect(card).to_be_in_viewport()


def test_the_switch_and_closing_the_panel_take_the_marks_away(chromium):
    tab, panel = open_draft(chromium, GAPS[:1])
    await_underlined(tab, "ready", ["TK"])

    panel.get_by_role("switch", name="Underline").click()
    await_underlined(tab, "ready", [])
    panel.get_by_role("switch", name="Underline").click()
    await_underlined(tab, "ready", ["TK"])

    chromium.close_panel(panel)
    await_underlined(tab, "ready", [])


def test_a_no_break_space_does_not_move_a_mark_to_another_occurrence(chromium):
    text = "She wrote “the\u00a0the” on purpose. Then I put it in the the oven."
    tab, _ = open_draft(chromium, [text])

    await_underlined(tab, "proofreading", ["the the oven"], following=5)
