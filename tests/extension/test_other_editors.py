"""The sidebar follows an editor on a site that the writer has allowed, and on no other."""

import subprocess
from html import escape
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.extension.chromium import until
from tests.extension.medium import SENTENCES, TITLE
from tests.extension.screen import append, await_score, await_underlined, press, scoring

SITE = "https://blog.test"
ESBUILD = Path(__file__).parents[2] / "node_modules" / "esbuild" / "bin" / "esbuild"

PROSE = "".join(f"<p>{sentence}</p>" for sentence in SENTENCES)
GAP = "We ate TK of them at home."
STORY = (
    f"{PROSE}<h2>The dough</h2><ul><li><p>Flour</p></li><li><p>Water</p></li></ul>"
    "<blockquote><p>Wait.</p></blockquote>"
    '<p>Run <code>bake()</code> as <a href="https://a.test/">Ada</a> does.</p>'
    f"<p>{GAP}</p>"
)
MARKDOWN = "\n\n".join([*SENTENCES, f"**Then** it rose. {GAP}"])
TITLE_FIELD = f'<textarea placeholder="Title">{TITLE}</textarea>'
OTHER_FIELDS = """
    <form><input type="password" value="hunter2"><input type="search" value="rye">
    <textarea placeholder="Add a comment" rows="30" cols="90">Lovely story!</textarea></form>
"""


@pytest.fixture(scope="session")
def editors(require):
    require(ESBUILD.exists(), "needs Tiptap and Lexical: run npm install")
    command = [ESBUILD, "--bundle", Path(__file__).with_name("editors.js")]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def open_site(chromium, html, path="/write"):
    chromium.agree_to(SITE)
    return chromium.open_tab(f"<!doctype html>{html}", SITE + path)


def follow(chromium, tab):
    panel = chromium.open_panel(tab)
    press(panel, "Follow this editor")
    return panel


def editable(html, attributes=""):
    return f'<div contenteditable="true" {attributes}>{html}</div>'


def taken(panel):
    return panel.get_by_role("region", name="Fields taken").locator("li span")


@pytest.mark.parametrize("editor", ["tiptap", "lexical"])
def test_a_real_editor_is_scored_and_marked_as_the_writer_types(chromium, editors, editor):
    tab = open_site(chromium, f'{TITLE_FIELD}<div id="editor"></div>{OTHER_FIELDS}')
    tab.evaluate(editors)
    tab.locator("#editor").evaluate(f"(element, story) => {editor}(element, story)", STORY)
    before = tab.content()
    panel = chromium.open_panel(tab)

    with scoring(panel) as sent:
        press(panel, "Follow this editor")

    draft = sent.value.post_data_json
    assert draft["title"] == TITLE
    assert [(block["type"], block["text"]) for block in draft["blocks"][7:]] == [
        ("heading", "The dough"),
        ("list_item", "Flour"),
        ("list_item", "Water"),
        ("quote", "Wait."),
        ("paragraph", "Run bake() as Ada does."),
        ("paragraph", GAP),
    ]
    linked = draft["blocks"][-2]
    assert (linked["code"], linked["addresses"]) == ([[4, 10]], ["https://a.test/"])
    await_underlined(tab, "ready", ["TK"])
    assert tab.content() == before

    # With no answers, only the page can keep the mark in its place.
    panel.route("**/v1/score", lambda _: None)
    tab.get_by_text(GAP).click(position={"x": 1, "y": 5})
    with scoring(panel, lambda draft: draft["blocks"][-1]["text"] == f"So TK. {GAP}"):
        tab.keyboard.type("First.\nSo TK. ")
        await_underlined(tab, "ready", ["TK of"], following=3)


def test_every_kind_of_block_is_read_and_no_widget(chromium):
    html = (
        "Bare words<br><br>and more<div>A line</div><ul><li>Outer<ul><li>Inner</li></ul></li></ul>"
        "<pre><code>mix()</code></pre><table><tr><th><p>Rye</p><td><p>2 kg</p></table>"
        '<figure><a href="https://shop.test/"><img src="a.png" alt="A loaf"></a>'
        "<figcaption>Mine</figcaption></figure>"
        '<div contenteditable="false"><iframe></iframe></div>'
        '<div contenteditable="false"><p>Subscribe now</p></div>'
    )
    panel = chromium.open_panel(open_site(chromium, TITLE_FIELD + editable(html)))

    with scoring(panel) as sent:
        press(panel, "Follow this editor")

    blocks = sent.value.post_data_json["blocks"]
    assert [(block["type"], block["text"]) for block in blocks] == [
        *(("paragraph", text) for text in ("Bare words", "and more", "A line")),
        ("list_item", "Outer"),
        ("list_item", "Inner"),
        ("code", "mix()"),
        ("table_row", "Rye\t2 kg"),
        ("image", "Mine"),
        ("embed", ""),
    ]
    assert (blocks[-2]["alt"], blocks[-2]["addresses"]) == ("A loaf", ["https://shop.test/"])


def test_a_markdown_text_area_is_scored_and_marked(chromium):
    tab = open_site(chromium, f'{TITLE_FIELD}<textarea id="story">{MARKDOWN}</textarea>')
    panel = chromium.open_panel(tab)
    with scoring(panel) as sent:
        press(panel, "Follow this editor")

    assert (sent.value.post_data_json["title"], sent.value.post_data_json["body"]) == (
        TITLE,
        MARKDOWN,
    )
    await_mark_at(tab, MARKDOWN.index("TK"))

    # A site fills a text area with no event.
    tab.locator("#story").evaluate("area => { area.value = `Once. ${area.value}` }")
    await_mark_at(tab, MARKDOWN.index("TK") + 6)


def await_mark_styles(frame):
    line = "getComputedStyle(document.body, '::highlight(viral-or-nah-ready)').textDecorationLine"
    frame.wait_for_function(f"() => {line} === 'underline'")


def await_mark_at(tab, offset):
    start = "[...(CSS.highlights.get('viral-or-nah-ready') ?? [])][0]?.startOffset"
    tab.wait_for_function(f"offset => {start} === offset", arg=offset)


@pytest.mark.parametrize("head", [f"# {TITLE}", f"---\ntitle: {TITLE}\n---"])
def test_markdown_with_no_title_field_gives_its_own_title(chromium, head):
    text = f"{head}\n\n{MARKDOWN}"
    tab = open_site(chromium, f"<textarea>{text}</textarea>")

    await_score(follow(chromium, tab), TITLE)

    await_mark_at(tab, text.index("TK"))


def test_an_editor_in_a_frame_that_loads_late_takes_the_title_above_the_frame(chromium):
    tab = open_site(chromium, f'<input name="post_title" value="{TITLE}">')
    panel = follow(chromium, tab)
    expect(panel.get_by_text("No editor was found")).to_be_visible()

    frame = f'<iframe srcdoc="{escape(f"<body contenteditable=true>{STORY}")}"></iframe>'
    tab.evaluate("frame => document.body.insertAdjacentHTML('beforeend', frame)", frame)

    await_score(panel, TITLE)
    framed = tab.frames[1]
    await_underlined(framed, "ready", ["TK"])
    await_mark_styles(framed)
    with scoring(panel, lambda draft: draft["blocks"][-1]["text"].endswith("Twice.")):
        framed.get_by_text(GAP).click()
        tab.keyboard.press("Control+End")
        tab.keyboard.type(" Twice.")


def test_wordpress_s_blocks_are_one_story(chromium):
    blocks = PROSE.replace("<p>", '<p contenteditable="true">')
    canvas = (
        f'<h1 class="wp-block-post-title" contenteditable="true">{TITLE}</h1>'
        f'<div class="is-root-container">{blocks}<button>Add block</button></div>'
    )
    chromium.agree_to(SITE)
    tab = chromium.context.new_page()  # with no policy, which would forbid a blob in a frame
    tab.route(f"{SITE}/", lambda route: route.fulfill(body="<iframe>", content_type="text/html"))
    tab.goto(f"{SITE}/")
    tab.locator("iframe").evaluate(
        "(it, html) => { it.src = URL.createObjectURL(new Blob([html], {type: 'text/html'})) }",
        canvas,
    )
    panel = chromium.open_panel(tab)

    with scoring(panel) as sent:
        press(panel, "Follow this editor")

    draft = sent.value.post_data_json
    assert (draft["title"], [block["text"] for block in draft["blocks"]]) == (TITLE, SENTENCES)
    await_mark_styles(tab.frames[1])


def test_a_frame_from_another_site_is_read_only_once_that_is_allowed_too(chromium):
    other = "https://editor.test"
    chromium.agree_to(other)
    chromium.agree_to(SITE)
    tab = chromium.context.new_page()
    pages = {
        f"{SITE}/": f'<iframe src="{other}/" width="600" height="400"></iframe>',
        f"{other}/": editable(f"<h1>{TITLE}</h1>{STORY}"),
    }
    tab.route(
        "**/", lambda route: route.fulfill(body=pages[route.request.url], content_type="text/html")
    )
    tab.goto(f"{SITE}/")
    panel = follow(chromium, tab)
    expect(panel.get_by_text("No editor was found")).to_be_visible()

    press(panel, "Look in the frame from editor.test")

    await_score(panel, TITLE)
    await_underlined(tab.frames[1], "ready", ["TK"])


@pytest.mark.parametrize(
    "box",
    [
        OTHER_FIELDS,
        f'<section class="post-comments">{editable(PROSE)}</section>',
        f"<div>{editable(PROSE)}<button>Reply</button></div>",
        editable('<p data-placeholder="Write a response"><br></p>'),
        "<label> <b>Your message</b> <textarea></textarea></label>",
        '<textarea name="q" aria-label="Search"></textarea>',
    ],
    ids=["named", "section", "button", "prompt", "label", "search"],
)
def test_a_box_for_something_else_is_not_taken(chromium, box):
    panel = follow(chromium, open_site(chromium, box))

    expect(panel.get_by_text("No editor was found")).to_be_visible()


def test_the_writer_points_at_other_fields_and_they_are_taken_again_after_a_reload(chromium):
    fields = (
        f'{TITLE_FIELD}<input aria-label="Working name" value="Forty Trees">{OTHER_FIELDS}'
        + editable(STORY, 'aria-label="Research notes"')
        + editable(f"<p>{SENTENCES[0]}</p>")
    )
    tab = open_site(chromium, fields)
    panel = follow(chromium, tab)
    expect(taken(panel)).to_have_text(["Title: Title", "Story: Research notes"])

    press(panel, "Change the story field")
    tab.locator("[type=password]").click()
    tab.locator("[contenteditable]").last.click()
    press(panel, "Change the title field")
    tab.get_by_label("Working name").click()

    await_score(panel, "Forty Trees")
    with scoring(panel, lambda draft: draft["title"] == "Forty Trees Again") as sent:
        tab.reload()
        tab.get_by_label("Working name").fill("Forty Trees Again")
    assert [block["text"] for block in sent.value.post_data_json["blocks"]] == SENTENCES[:1]
    expect(taken(panel)).to_have_text(["Title: Working name", f"Story: {SENTENCES[0][:60]}"])


def test_settings_takes_the_permission_back_and_the_marks_go(chromium):
    tab = open_site(chromium, TITLE_FIELD + editable(STORY))
    panel = follow(chromium, tab)
    await_underlined(tab, "ready", ["TK"])
    origins = "(await chrome.permissions.getAll()).origins"
    assert f"{SITE}/*" in chromium.as_extension(f"async () => {origins}")
    tab.bring_to_front()

    press(panel, "Settings")
    press(panel, "Stop following blog.test")

    await_underlined(tab, "ready", [])
    chromium.as_extension(until(f"{origins}.length === 2"))
    press(panel, "Score")
    expect(panel.get_by_role("region", name="Paste box")).to_be_visible()


def test_a_tab_opened_beside_the_panel_can_be_followed_once_the_button_is_pressed(chromium, panel):
    tab = open_site(chromium, TITLE_FIELD.replace(TITLE, "Forty Trees") + editable(STORY))
    expect(panel.get_by_text("Writing on this site?")).to_be_visible()

    chromium.press_toolbar_button(tab)
    press(panel, "Follow this editor")

    await_score(panel, "Forty Trees")


def test_a_page_on_this_computer_is_not_read_until_it_is_followed(chromium, server):
    tab = chromium.open_tab(TITLE_FIELD + editable(STORY), f"{server.url}/write")
    panel = chromium.open_panel(tab)
    expect(panel.get_by_role("region", name="Paste box")).to_be_visible()

    chromium.choose_from_menu(tab, "follow-editor")

    await_score(panel, TITLE)


def test_a_new_story_takes_its_choices_to_its_own_address(chromium):
    tab = open_site(chromium, TITLE_FIELD + editable(STORY), "/new")
    panel = follow(chromium, tab)
    placement = panel.get_by_label("Placement")
    placement.select_option("In a publication")

    tab.evaluate("history.replaceState(null, '', '/post/12')")
    with scoring(panel, lambda draft: draft["blocks"][-1]["text"].endswith("Yes.")):
        append(tab, "p", " Yes.")

    expect(placement).to_have_value("In a publication")
    tab.goto(f"{SITE}/new")
    expect(placement).to_have_value("Self-published")
