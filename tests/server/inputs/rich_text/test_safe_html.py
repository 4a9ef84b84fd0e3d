import pytest

from tests.sample_files import MARKDOWN, OPENING, SUBTITLE, TITLE
from viral_or_nah.inputs.drafts.paste import read_paste
from viral_or_nah.inputs.rich_text.safe_html import to_rich_text


def html_of(body):
    return to_rich_text("", "", body).html.strip()


def test_a_story_that_is_copied_and_pasted_back_is_the_same():
    body = MARKDOWN[MARKDOWN.index(OPENING) :].strip()
    body = body.replace("(counter.jpg)", "(https://example.org/a.jpg)\n*At five*")
    story = read_paste("", to_rich_text(TITLE, SUBTITLE, body).html)
    assert (story.title, story.subtitle, story.body) == (TITLE, SUBTITLE, body)


@pytest.mark.parametrize(
    ("body", "html"),
    [
        ("a <script>alert(1)</script>", "<p>a </p>"),
        ('<p onclick="go()" style="color:red">a</p>', "<p>a</p>"),
        ("[a](javascript:alert(1))", "<p>a</p>"),
        ('<img src="x" onerror="go()" alt="<b>">', "[Image: &lt;b&gt;]"),
        ('[a](<http://a.org/"b>)', '<p><a href="http://a.org/%22b">a</a></p>'),
        ('<iframe src="javascript:go()"></iframe>', ""),
        ("<!-- a note -->%% and another %%", ""),
        ("A List<String>", "<p>A List&lt;String&gt;</p>"),
    ],
)
def test_only_harmless_markup_comes_out(body, html):
    assert html_of(body) == html


def test_an_embed_becomes_its_address():
    assert ">https://a.org/v</a>" in html_of('<iframe src="https://a.org/v"></iframe>')


def test_the_subtitle_is_the_small_heading_under_the_title_and_nothing_else_is():
    assert to_rich_text("Tea", "At five", "").html == "<h1>Tea</h1>\n<h4>At five</h4>\n"
    assert to_rich_text("Tea", "", "### The pot").html == "<h1>Tea</h1>\n<h2>The pot</h2>\n"


@pytest.mark.parametrize(
    ("body", "html"),
    [
        ("## a\n\n### b\n\n#### c", "<h2>a</h2><h4>b</h4><h4>c</h4>"),
        ("# a\n\n## b\n\n# c", "<h2>a</h2><h4>b</h4><h2>c</h2>"),
        ("1. a\n\n2. b", "<ol><li>a</li><li>b</li></ol>"),
        ("1. a\n\n   Why.\n\n2. b", "<ol><li>a<br>Why.</li><li>b</li></ol>"),
        ("1. a\n\nWhy.\n\n2. b\n3. c", "<p>1. a</p><p>Why.</p><p>2. b</p><p>3. c</p>"),
        ("1. a\n   - b\n2. c", "<ol><li>a<br>• b</li><li>c</li></ol>"),
        ("1. a\n   ```\n   b\n   ```\n2. c", "<p>1. a</p><pre><code>b</code></pre><p>2. c</p>"),
        ("> a\n>\n> - b", "<blockquote>a</blockquote><blockquote>• b</blockquote>"),
        ("```\na\n\nb\n```", "<pre><code>a b</code></pre>"),
        (
            "**One.\n\nTwo.** Three.",
            "<p><strong>One.</strong></p><p><strong>Two.</strong> Three.</p>",
        ),
        ("**“One.\n\nTwo.”**", "<p><strong>“One.</strong></p><p><strong>Two.”</strong></p>"),
        ("**Why?**No `**a**`", "<p><strong>Why?</strong>No <code>**a**</code></p>"),
        ("Take **kwargs.\n\n**args.", "<p>Take **kwargs.</p><p>**args.</p>"),
        (
            "Use `**kwargs`.\n\nOr `a**`.",
            "<p>Use <code>**kwargs</code>.</p><p>Or <code>a**</code>.</p>",
        ),
        (
            "| | Cups |\n|-|-|\n| Tea | *2* |\n| Milk | |",
            "<p>Tea<br><strong>Cups:</strong> <em>2</em></p><p>Milk</p>",
        ),
    ],
)
def test_each_block_goes_in_a_form_that_medium_has(body, html):
    assert html_of(body).replace("\n", "") == html


def test_what_could_not_go_as_it_was_is_told():
    story = read_paste(
        "GARDENING\n\n# Forty Trees in One Street\n\nBy Ann Lee\n\n|a|\n|-|\n|b|", ""
    )
    copied = to_rich_text(story.title, story.subtitle, story.body)
    assert (copied.left_out, copied.tables) == (("GARDENING", "By Ann Lee"), 1)


def test_a_hidden_note_in_markdown_is_not_copied_out():
    body = 'Seen.<span style="display: none"> Private.</span>\n\n<div hidden>Private.</div>'
    assert to_rich_text("", "", body).html.strip() == "<p>Seen.</p>"
