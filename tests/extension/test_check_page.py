import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import (
    await_mark,
    await_score,
    expect_report,
    hint,
    paste,
    press,
    scoring,
    show_verdict,
)

SAMPLE_TITLE = "What I Learned From Fixing Bicycles for Strangers Every Saturday"
# As a word processor writes it: one wrapper, styled spans, and line breaks that mean nothing.
RICH = """<meta charset="utf-8"><style>p { color: red }</style><b id="docs-internal-guid-1">
<h1><span>A Small Kitchen</span></h1><h2>What one pot can do for you</h2>
<p><span>My first\nloaf was <a href="https://a.test/">flat</a>.</span></p><br>
<p><span><img src="https://a.test/loaf.png" onerror="alert(1)"></span></p><h2>The dough</h2>
<ul><li><p>Flour</p></li><li>Water <img class="emoji" src="https://a.test/e.png"></li></ul>
<blockquote><p>Wait.</p></blockquote><pre>mix()\n  bake()</pre><iframe></iframe></b>"""
RICH_BLOCKS = [
    ("paragraph", "My first loaf was flat.", 1),
    ("image", "", 0),
    ("heading", "The dough", 0),
    ("list_item", "Flour", 0),
    ("list_item", "Water", 0),
    ("quote", "Wait.", 0),
    ("code", "mix()\n  bake()", 0),
    ("embed", "", 0),
]


def blocks_of(request):
    return [tuple(block.values()) for block in request.post_data_json["blocks"]]


def test_the_sample_is_scored_within_the_content_security_policy(page):
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    page.reload()

    press(page, "Try a sample")

    show_verdict(page, SAMPLE_TITLE)
    quote = hint(page, "This sentence").locator("q")
    quote.click()
    await_mark(page, quote.text_content())
    assert complaints == []


def test_a_rich_paste_keeps_its_structure_and_fetches_nothing(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    with scoring(page) as sent:
        paste(page, "A Small Kitchen\nand so on", RICH)

    draft = sent.value.post_data_json
    assert (draft["title"], draft["subtitle"]) == ("A Small Kitchen", "What one pot can do for you")
    assert blocks_of(sent.value) == RICH_BLOCKS
    assert not [url for url in requests if "a.test" in url]


def test_a_paste_under_a_typed_title_keeps_its_structure_and_can_be_undone(page):
    page.get_by_role("textbox", name="Title", exact=True).fill("My Own Title")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")

    with scoring(page, lambda draft: "blocks" in draft) as sent:
        paste(page, "A Small Kitchen\nand so on", RICH)

    assert sent.value.post_data_json["title"] == "My Own Title"
    assert blocks_of(sent.value)[2:] == RICH_BLOCKS
    page.keyboard.press("ControlOrMeta+Z")
    expect(page.get_by_role("textbox", name="Story", exact=True)).to_be_empty()


def test_a_draft_copied_from_medium_s_editor_keeps_its_title_and_subtitle(chromium, page):
    blocks = [medium.graf("h4", "h4 graf--subtitle", "One pot"), *medium.paragraphs(2)]
    tab = chromium.open_tab(medium.editor(blocks=blocks))
    tab.get_by_role("textbox").press("ControlOrMeta+A")
    tab.keyboard.press("ControlOrMeta+C")
    page.bring_to_front()

    with scoring(page) as sent:
        page.get_by_role("textbox", name="Story", exact=True).press("ControlOrMeta+V")

    draft = sent.value.post_data_json
    assert (draft["title"], draft["subtitle"], len(draft["blocks"])) == (medium.TITLE, "One pot", 2)


def test_markdown_goes_as_it_is_and_its_hints_find_their_words(page):
    body = "\n\n".join([*medium.SENTENCES, "![A loaf](loaf.png)", "I thank **TK** for the flour."])

    with scoring(page) as sent:
        paste(page, f"# {medium.TITLE}\r\n\r\n{body}", into="Title")

    await_score(page, medium.TITLE)
    assert sent.value.post_data_json["body"] == body
    hint(page, "placeholder").locator(".advice").click()
    await_mark(page, "TK")


def test_text_that_is_replaced_or_cleared_can_be_had_back(page):
    page.get_by_role("textbox", name="Title", exact=True).fill("My Own Title")
    press(page, "Try a sample")
    await_score(page, SAMPLE_TITLE)

    press(page, "Undo")
    await_score(page, "My Own Title")

    press(page, "Clear")
    expect(page.locator(".report")).to_have_count(0)
    press(page, "Undo")
    await_score(page, "My Own Title")


@pytest.mark.parametrize("pattern", ["2018-10-23*", "2020-02-13*"])
def test_a_real_story_pasted_as_text_scores_as_the_same_text_file(page, client, shared, pattern):
    [path] = (shared / "medium" / "export" / "posts").glob(pattern)
    with path.open("rb") as file:
        story = client.post("/v1/files", data={"files": file}).json["entries"][0]["draft"]
    body = "\n\n".join(block["text"] for block in story["blocks"] if block["text"])

    paste(page, f"{story['title']}\n\n{body}")

    show_verdict(page, story["title"])
    expect_report(page, client.post("/v1/score", json={"title": story["title"], "body": body}).json)


def test_it_explains_how_to_install_the_extension(page):
    press(page, "Get the sidebar for Medium")

    for words in ["von extension", "Load unpacked", "Firefox restarts", "Safari has only"]:
        expect(page.get_by_role("dialog")).to_contain_text(words)
