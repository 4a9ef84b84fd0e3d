import pytest
from playwright.sync_api import expect

from tests.essay import BODY, DIARY, DRAFT
from tests.extension import medium
from tests.extension.screen import field, press, show_verdict
from tests.server_fixtures import running_server
from tests.stand_in import WRITTEN, says, stand_in, stays_silent

SUGGESTED = "Why a Beekeeper Should Leave Her Bees Alone"
POINT = (
    "Caring for bees is not about doing more, it is about learning when to leave your hives alone"
)


def rows(page, section="Your titles"):
    return page.get_by_role("region", name=section).get_by_role("listitem")


def try_title(page, title):
    page.get_by_label("Another title").fill(title)
    page.get_by_label("Another title").press("Enter")


def open_workshop(page):
    field(page, "Title").fill(DRAFT["title"])
    field(page).fill(BODY)
    press(page, "Titles")
    expect(rows(page, "Suggested titles").filter(has_text=SUGGESTED)).to_be_visible()


@pytest.fixture
def llama():
    with stand_in() as server:
        yield server


def test_alternatives_are_ranked_beside_the_current_title_and_can_be_copied(tab, panel):
    before = tab.content()
    press(panel, "Titles")
    try_title(panel, "Bread")
    try_title(panel, medium.TITLE.replace(" ", "\u00a0"))
    twin = rows(panel).filter(has_text="no-break space")
    expect(twin).to_contain_text("differs from your current title")
    twin.get_by_role("button", name="Remove").click()
    with panel.expect_response(lambda answer: "Believe" in (answer.request.post_data or "")) as got:
        try_title(panel, "You Won't Believe What Happened to This Loaf")

    expect(panel.get_by_text(got.value.json()["verdict"])).to_be_visible()
    expect(rows(panel).locator(".odds")).to_have_count(3)
    expect(rows(panel).last).to_contain_text("Believe")  # Bait comes last, whatever it scores.
    expect(rows(panel).filter(has_text="Current")).to_contain_text(medium.TITLE)
    expect(panel.get_by_role("button", name="Use this")).to_have_count(0)

    press(panel, "Copy Bread")
    expect(panel.get_by_text("Copied.")).to_be_visible()
    panel.get_by_label("Another title").press("ControlOrMeta+V")
    expect(panel.get_by_label("Another title")).to_have_value("Bread")
    assert tab.content() == before

    tab.locator(".graf--title").evaluate("title => { title.textContent = 'Bread'; }")
    expect(rows(panel).filter(has_text="Your first title")).to_contain_text(medium.TITLE)
    press(panel, "Remove You Won't Believe What Happened to This Loaf")
    expect(rows(panel)).to_have_count(2)


def test_a_half_typed_title_and_the_open_tab_outlast_other_tabs_and_a_reload(page):
    open_workshop(page)
    page.get_by_label("Another title").press_sequentially("What my bees")
    press(page, "Score")
    press(page, "Titles")
    expect(page.get_by_label("Another title")).to_have_value("What my bees")
    page.reload()
    expect(page.get_by_label("Another title")).to_have_value("What my bees")

    page.get_by_label("Another title").press("Enter")
    expect(rows(page)).to_have_count(2)
    page.reload()
    expect(page.get_by_label("Another title")).to_have_value("")


def test_a_stop_that_is_overruled_in_either_tab_is_overruled_in_both(page):
    bait = "You Won't Believe What My Bees Did"
    open_workshop(page)
    try_title(page, bait)
    expect(rows(page).last).to_contain_text("Not ready")
    press(page, f"Overrule for {bait}")
    expect(page.get_by_text("Clickbait is left out")).to_have_count(0)
    press(page, f"Use this title: {bait}")
    press(page, "Score")
    show_verdict(page, bait)
    press(page, "Restore 1 overruled")
    press(page, "Titles")
    expect(rows(page).filter(has_text="Current")).to_contain_text("Not ready")


def test_a_suggestion_is_previewed_applied_and_undone_and_the_first_title_stays(page):
    open_workshop(page)
    press(page, f"Use this title: {SUGGESTED}")
    expect(field(page, "Title")).to_have_value(SUGGESTED)
    expect(rows(page).filter(has_text="Your first title")).to_contain_text(DRAFT["title"])
    press(page, "Undo")
    expect(field(page, "Title")).to_have_value(DRAFT["title"])
    press(page, f"Use this title: {SUGGESTED}")
    expect(field(page, "Title")).to_have_value(SUGGESTED)
    page.keyboard.press("ControlOrMeta+Z")
    expect(field(page, "Title")).to_have_value(DRAFT["title"])

    press(page, "Score")
    field(page).fill(BODY.replace("Thanks for", f"{POINT}.\n\nThanks for"))
    press(page, "Titles")
    offered = rows(page, "Subtitles").first
    expect(page.get_by_role("region", name="Subtitles")).to_have_attribute("aria-busy", "false")
    subtitle = offered.locator(".suggested-subtitle").inner_text()
    offered.get_by_role("button").click()
    expect(field(page, "Subtitle")).to_have_value(subtitle)

    long = "What Two Anxious Summers of Keeping Bees Taught Me About Leaving Things Alone"
    try_title(page, long)
    row = rows(page).filter(has_text=long)
    row.locator("summary").click()
    expect(row.locator(".feed-card")).to_contain_text(long + subtitle)
    expect(row.locator(".search-result .shown-title")).to_have_text(f"{long[:56]}…")
    expect(page.get_by_role("region", name="Topics").get_by_role("button")).to_have_count(5)
    expect(page.get_by_role("button", name="Ask ")).to_have_count(0)


def test_key_sentences_stand_in_when_no_title_is_good_enough(page):
    field(page).fill(DIARY)
    press(page, "Titles")
    expect(page.get_by_text("To write one from")).to_be_visible()
    assert rows(page, "Suggested titles").first.inner_text() in DIARY


def test_the_language_model_runs_only_when_asked_and_can_be_cancelled(chromium, llama):
    with running_server("--language-model", "tiny", "--language-model-url", llama.url) as server:
        page = chromium.context.new_page()
        page.goto(server.url)
        open_workshop(page)
        assert llama.requests == []

        writes, llama.chat = llama.chat, stays_silent
        press(page, "Ask tiny for more")
        expect(page.get_by_text("tiny is reading the draft…")).to_be_visible()
        press(page, "Cancel")
        assert llama.hung_up.wait(30)

        llama.chat = says(404, {"error": {"message": "model 'tiny' not found"}})
        press(page, "Ask tiny for more")
        expect(page.get_by_text("ollama pull tiny")).to_be_visible()
        expect(page.get_by_text(SUGGESTED).first).to_be_visible()

        llama.chat = writes
        press(page, "Ask tiny for more")
        written = rows(page, "Suggested titles").filter(has_text=WRITTEN["titles"][0])
        expect(written).to_contain_text("Written by tiny")
        expect(page.get_by_text("first two paragraphs")).to_be_visible()

        llama.requests.clear()
        page.reload()
        expect(written).to_be_visible()
        assert llama.requests == []
        page.close()
