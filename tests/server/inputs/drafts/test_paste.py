from html import escape

import pytest

from tests import sample_clipboards as clipboards
from tests.sample_files import GRAFS, MARKDOWN, OPENING, PUBLISHED, STORY_FILES, TITLE
from viral_or_nah.core.document.document import measure
from viral_or_nah.inputs.drafts.paste import read_paste
from viral_or_nah.inputs.drafts.reading import read_bytes, read_path

PASTES = {
    "Google Docs": ("ignored", clipboards.GOOGLE_DOCS),
    "Word": ("ignored", clipboards.WORD),
    "Word for the web": ("ignored", clipboards.WORD_ONLINE),
    "Medium's editor": ("ignored", GRAFS),
    "a story on Medium": ("ignored", PUBLISHED),
    "Markdown": (MARKDOWN, ""),
    "Markdown from Windows": (MARKDOWN.replace("\n", "\r\n"), ""),
    "a raw view": (MARKDOWN, f'<pre style="white-space: pre-wrap">{escape(MARKDOWN)}</pre>'),
    "a raw view, with no text": ("", f"<pre>{escape(MARKDOWN)}</pre>"),
    "a code block": (MARKDOWN, f"<p>markdown</p><pre><code><b>{escape(MARKDOWN)}</b></code></pre>"),
    "a chatbot's answer": (f"```markdown\n{MARKDOWN}```\n", ""),
    "VS Code": (MARKDOWN, clipboards.VS_CODE),
    "VS Code, with no text": ("", clipboards.VS_CODE),
    "Markdown typed in Docs": (MARKDOWN, clipboards.typed_in_docs(MARKDOWN)),
}


@pytest.mark.parametrize("source", PASTES)
def test_one_story_is_measured_alike_as_any_paste_and_as_a_file(source):
    (file,) = read_bytes("story.md", STORY_FILES["story.md"])
    story = read_paste(*PASTES[source])
    assert measure(story.to_draft()) == measure(file.draft)
    assert not story.title_guessed


def test_plain_text_may_have_lost_its_pictures_and_its_title_is_a_guess():
    story = read_paste(f"{TITLE}\n{OPENING}", f"<div>{TITLE}</div><div>{OPENING}</div>")
    assert (story.title, story.title_guessed, story.complete) == (TITLE, True, False)


def test_a_story_with_a_comment_in_its_code_is_not_taken_for_markdown():
    html = clipboards.docs_paragraph(OPENING) + clipboards.docs_paragraph(
        "# count them", "font-family:'Roboto Mono'"
    )
    assert read_paste("ignored", html).body == f"{OPENING}\n\n```\n# count them\n```"


@pytest.mark.parametrize(
    ("text", "html", "body"),
    [
        (" and so ", "", " and so "),
        ("", f"<h1>{TITLE}</h1>", f"# {TITLE}"),
        ("very hot ", "<b>very</b> hot ", "**very** hot "),
    ],
)
def test_a_fragment_is_kept_whole_with_the_spaces_at_its_ends(text, html, body):
    story = read_paste(text, html, is_fragment=True)
    assert (story.title, story.body) == ("", body)


@pytest.mark.parametrize(
    ("capture", "title", "markdown"),
    [
        ("titles-and-empty-headings", "Document title!", "\n\n# Non-empty Heading\n\n"),
        ("headings-and-paragraphs", "", "middle.  \nBut with a line break.\n\n### Heading 3"),
        ("inline-formatting", "", "**is bold *and italic*** *or just italic*. Or"),
        ("internal-links", "", "\n\nLink to the first heading.\n\n"),
        ("lists", "", "3. List of stuff.\n    1. With\n    2. Subitems\n        1. And\n"),
        ("code-blocks", "", "}\n\n// ^^ Blank lines in the block should be ok ^^\n```"),
        ("tables", "", "| --- | --- |\n| Textual | 53 |"),
    ],
)
def test_real_pastes_from_google_docs_keep_their_formatting(shared, capture, title, markdown):
    html = (shared / "samples" / "google-docs" / f"{capture}.html").read_text(encoding="utf-8")
    story = read_paste("", html)
    assert story.title == title
    assert markdown in story.body
    assert story.body.startswith("This is a test of")
    assert "![" not in story.body


def test_real_stories_on_medium_count_alike_as_a_paste_and_as_a_file(shared):
    for file in (shared / "medium").glob("**/*.html"):
        (document,) = read_path(file)
        pasted = read_paste("", file.read_text(encoding="utf-8")).to_draft()
        counts = [
            (each.title, each.subtitle, each.words, each.images, each.headings, each.links)
            for each in map(measure, (pasted, document.draft))
        ]
        assert counts[0] == counts[1] or document.kind == "reply"
