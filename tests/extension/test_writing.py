"""Typing, pasting and copying in the story box."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import (
    await_score,
    expect_story,
    field,
    hint,
    paste,
    paste_over,
    press,
    scoring,
)

BODY = "\n\n".join(medium.SENTENCES)
ESSAY = f"# {medium.TITLE}\n\n{BODY}"
TREES = "Our street planted forty trees in March.\n\nBy August the drought had taken half of them."
RICH = """<meta charset="utf-8"><h1>A Small Kitchen</h1><h2>What one pot can do for you</h2>
<p>My <b>first</b>\nloaf was <a href="https://a.test/">flat</a>.</p>
<p><img src="https://a.test/loaf.png" alt="A loaf" onerror="alert(1)"></p><h2>The dough</h2>
<ul><li><p>Flour</p></li><li><i>Water</i></li></ul>"""
RICH_TEXT = "A Small Kitchen\nWhat one pot can do for you\nMy first loaf was flat.\nThe dough"
RICH_BODY = """My **first** loaf was [flat](https://a.test/).

![A loaf](https://a.test/loaf.png)

## The dough

- Flour
- *Water*"""
GIVE_PICTURE = """(target, type) => {
    const data = new DataTransfer();
    data.items.add(new File(['GIF89a'], 'my loaf.gif', { type: 'image/gif' }));
    const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    target.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options));
}"""


def select(page, words):
    field(page).evaluate(
        """(field, words) => {
            field.focus();
            const start = field.value.indexOf(words);
            field.setSelectionRange(start, start + words.length);
        }""",
        words,
    )


def test_a_rich_paste_arrives_as_markdown_fetches_nothing_and_is_copied_back_rich(chromium, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    paste(page, RICH_TEXT, RICH)

    expect_story(page, "A Small Kitchen", RICH_BODY, "What one pot can do for you")
    press(page, "Copy for Medium")
    expect(page.get_by_text("Copied. Paste it into Medium.")).to_be_visible()
    assert not [url for url in requests if "a.test" in url]
    tab = chromium.open_tab("<div contenteditable></div>")
    tab.locator("div").press("ControlOrMeta+V")
    expect(tab.locator("h1, strong, a, li em")).to_have_text(
        ["A Small Kitchen", "first", "flat", "Water"]
    )
    expect(tab.locator("img")).to_have_attribute("src", "https://a.test/loaf.png")


def test_a_new_essay_replaces_the_title_and_choices_and_a_revision_keeps_them(page):
    paste(page, ESSAY)
    page.get_by_label("Placement").select_option("In a publication")
    expect(page.get_by_text("more readers, so more claps")).to_be_visible()

    with scoring(page, lambda draft: "pancake" in draft["body"]) as sent:
        paste_over(page, BODY.replace("plate", "pancake"))
    draft = sent.value.post_data_json
    assert (draft["title"], draft["in_publication"]) == (medium.TITLE, True)

    field(page).select_text()
    page.keyboard.press("Delete")
    with scoring(page, lambda draft: draft.get("body") == TREES) as sent:
        paste(page, f"# Forty Trees\n\n{TREES}")
    draft = sent.value.post_data_json
    assert (draft["title"], draft["in_publication"]) == ("Forty Trees", False)


def test_the_keyboard_undoes_and_redoes_pastes_and_typing(page):
    paste(page, ESSAY)
    expect_story(page, medium.TITLE, BODY)
    paste_over(page, f"# Forty Trees\n\n{TREES}")
    expect_story(page, "Forty Trees", TREES)
    assert field(page).evaluate("field => field.selectionEnd") == 0
    select(page, "half")
    paste(page, "most", '<a href="https://a.test/"><b>most</b></a>')
    linked = TREES.replace("half", "[**most**](https://a.test/)")
    expect_story(page, "Forty Trees", linked)
    page.keyboard.type("!")
    expect_story(page, "Forty Trees", linked.replace(")", ")!"))

    for title, body in [("Forty Trees", linked), ("Forty Trees", TREES), (medium.TITLE, BODY)]:
        page.keyboard.press("ControlOrMeta+Z")
        expect_story(page, title, body)

    page.keyboard.press("ControlOrMeta+Shift+Z")
    expect_story(page, "Forty Trees", TREES)


def test_a_guessed_title_is_said_to_be_one_and_one_click_corrects_it(page):
    paste(page, f"Flour and Water\n\n{BODY}")
    expect_story(page, "Flour and Water", BODY)
    expect(page.get_by_text("The first line was taken for the title")).to_be_visible()

    press(page, "It’s not the title")
    expect_story(page, "", f"Flour and Water\n\n{BODY}")

    press(page, "Use the first line")
    expect_story(page, "Flour and Water", BODY)
    expect(page.get_by_text("The first line was taken")).to_have_count(0)


def test_a_plain_body_stays_a_body_and_lacks_nothing_until_the_writer_says_so(page):
    body = f"It rained all week. We stayed in. {BODY}"

    paste(page, body)

    await_score(page, "Untitled")
    expect_story(page, "", body)
    expect(hint(page, "no image")).to_have_count(0)
    press(page, "Nothing was lost")
    expect(hint(page, "no image")).to_have_count(1)


def test_a_paste_under_a_typed_title_leaves_that_title(page):
    field(page, "Title").fill("My Own Title")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(field(page)).to_be_focused()

    paste(page, f"Flour and Water\n\n{BODY}")

    await_score(page, "My Own Title")
    expect_story(page, "My Own Title", f"Flour and Water\n\n{BODY}")


def test_a_picture_that_is_dropped_or_pasted_counts_as_an_image(page):
    paste(page, ESSAY)
    expect(hint(page, "no image")).to_have_count(1)
    select(page, "plate")

    page.locator("h1").evaluate(GIVE_PICTURE, "drop")
    field(page).evaluate(GIVE_PICTURE, "paste")

    pictures = "![](my-loaf.gif)\n\n" * 2
    expect(field(page)).to_have_value(BODY.replace("The oven", f"{pictures}The oven"))
    expect(hint(page, "no image")).to_have_count(0)
    press(page, "Copy for Medium")
    expect(page.get_by_text("add 2 pictures")).to_be_visible()


def test_buttons_and_keys_write_markdown(page):
    field(page).fill("The dough\nMy first loaf was flat.")

    select(page, "dough")
    press(page, "Heading")
    select(page, "first ")
    page.keyboard.press("ControlOrMeta+B")
    select(page, "loaf")
    press(page, "Link")
    paste(page, "https://a.test/")
    select(page, "flat")
    paste(page, "https://b.test/")

    expect(field(page)).to_have_value(
        "## The dough\nMy **first** [loaf](https://a.test/) was [flat](https://b.test/)."
    )


def test_bold_across_paragraphs_and_items_marks_each_and_comes_off_again(page):
    plain = "My first loaf.\n\n- It was flat.\n- So was the next."
    field(page).fill(plain)
    select(page, "first loaf.\n\n- It was flat.\n- So was")

    press(page, "Bold")
    expect(field(page)).to_have_value(
        "My **first loaf.**\n\n- **It was flat.**\n- **So was** the next."
    )

    press(page, "Bold")
    expect(field(page)).to_have_value(plain)


def test_copying_tells_what_medium_cannot_take(page):
    field(page).fill("<!-- By Ann Lee -->\n\n| Loaf | Grams |\n|-|-|\n| Rye | 800 |")

    press(page, "Copy for Medium")

    expect(page.locator("#notice")).to_contain_text("Medium has no tables")
    expect(page.locator("#notice")).to_contain_text("Left out, as comments: “By Ann Lee”")


def test_with_the_server_down_a_paste_lands_as_text_and_is_read_when_it_is_back(page):
    page.route("**/v1/**", lambda route: route.abort())

    paste(page, RICH_TEXT, RICH)

    expect(page.get_by_text("Pasted as plain text")).to_be_visible()
    expect_story(page, "", RICH_TEXT)
    page.unroute("**/v1/**")
    expect_story(page, "A Small Kitchen", RICH_BODY, "What one pot can do for you")


def test_a_draft_copied_from_medium_s_editor_keeps_its_title_and_subtitle(chromium, page):
    blocks = [
        medium.graf("h4", "h4 graf--subtitle", "One pot"),
        *map(medium.paragraph, medium.SENTENCES),
    ]
    tab = chromium.open_tab(medium.editor(blocks=blocks))
    tab.get_by_role("textbox").press("ControlOrMeta+A")
    tab.keyboard.press("ControlOrMeta+C")
    page.bring_to_front()

    field(page).press("ControlOrMeta+V")

    expect_story(page, medium.TITLE, BODY, "One pot")
