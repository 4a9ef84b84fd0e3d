from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import press


def test_alternatives_are_ranked_beside_the_current_title_and_can_be_copied(tab, panel):
    before = tab.content()
    press(panel, "Titles")
    field = panel.get_by_label("Another title")
    field.fill("Bread")
    field.press("Enter")
    field.fill("You Won't Believe What Happened to This Loaf")
    with panel.expect_response(lambda answer: "Believe" in (answer.request.post_data or "")) as got:
        field.press("Enter")
    comparison = got.value.json()

    expect(panel.get_by_text(comparison["verdict"])).to_be_visible()
    expect(panel.locator(".candidate .measures")).to_have_count(3)
    titles = panel.locator(".candidate .story-title").all_inner_texts()
    assert "Believe" in titles[-1]  # Clickbait comes last, whatever it scores.
    leader = comparison["titles"][comparison["recommended"] or 0]
    assert comparison["recommended"] is None or titles[0] == leader["title"]
    expect(panel.locator(".candidate").filter(has_text="Current")).to_contain_text(medium.TITLE)

    press(panel, "Copy Bread")
    expect(panel.get_by_text("Copied.")).to_be_visible()
    field.press("ControlOrMeta+V")
    expect(field).to_have_value("Bread")
    assert tab.content() == before

    press(panel, "Remove Bread")
    expect(panel.locator(".candidate")).to_have_count(2)
    expect(field).to_have_value("Bread")
