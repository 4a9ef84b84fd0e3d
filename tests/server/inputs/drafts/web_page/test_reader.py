import pytest

from tests.sample_files import CLOSING, OPENING, SUBTITLE, TITLE, make_docx, word_paragraph
from viral_or_nah.core.document.document import measure
from viral_or_nah.inputs.drafts import read_bytes

BODY = f"<p>{OPENING}</p><p>{CLOSING}</p>"
SITE = "<header><h1>Field Notes</h1><p>A blog about things</p></header>"


def read(name, content):
    (document,) = read_bytes(name, content)
    draft = document.draft
    return draft.title, draft.subtitle, [block.text for block in measure(draft).blocks]


@pytest.mark.parametrize(
    "html",
    [
        f"{SITE}<article><h1>{TITLE}</h1>{BODY}</article>",
        f"{SITE}<main><h2>{TITLE}</h2>{BODY}</main>",
        f"{SITE}<div><h1>{TITLE}</h1>{BODY}</div>",
        f"{SITE}<div><h2>{TITLE}</h2>{BODY}</div>",
        f"<title>{TITLE} – Field Notes</title>{SITE}<article>{BODY}</article>",
        f"<title>{TITLE} - Field Notes</title><h1>Field Notes</h1><h2>{TITLE}</h2>{BODY}",
        f"<title>{TITLE} | Field Notes</title>{BODY}",
        f'<h1 class="site-title">Field Notes</h1><h3 class="post-title">{TITLE}</h3>{BODY}',
        f'<h1><a href="/">Field Notes</a></h1><h2>{TITLE}</h2>{BODY}',
        f"<header><h1>{TITLE}</h1></header><article>{BODY}</article>",
        f"<header><h1>{TITLE}</h1></header>{BODY}",
        f"<title>Untitled Document</title><p><b>{TITLE}</b></p>{BODY}",
        f"<title>My blog</title><p><b>{TITLE}</b></p>{BODY}",
        f'<article><p>Work</p><h1>{TITLE}</h1><p class="byline">Ann</p>{BODY}'
        f'<section id="comments"><article>{BODY * 2}</article></section></article>',
        f'<form><div class="sidebar"><p>Archive</p></div><h1>{TITLE}</h1>{BODY}</form>',
        f'<article class="page"><header><h1 class="page-title">{TITLE}</h1>'
        f'<table class="properties"><tr><th>Status<td>Idea</table></header>{BODY}</article>',
    ],
    ids=range(16),
)
def test_a_saved_page_gives_its_story_and_not_its_site(html):
    assert read("a.html", html.encode()) == (TITLE, "", [OPENING, CLOSING])


def formatted(text, points=None, bold=False):
    looks = "<w:b/>" * bold + (f'<w:sz w:val="{points * 2}"/>' if points else "")
    return f"<w:p><w:r><w:rPr>{looks}</w:rPr><w:t>{text}</w:t></w:r></w:p>"


@pytest.mark.parametrize(
    ("paragraphs", "subtitle"),
    [
        ([formatted(TITLE)], ""),
        ([formatted(TITLE, bold=True)], ""),
        ([formatted("Work", 9), formatted(TITLE, 18)], ""),
        ([formatted("Ann Lee"), formatted(TITLE, 16, True), formatted("by Ann Lee", 14)], ""),
        ([formatted(TITLE, 20, True), formatted(SUBTITLE, 14)], SUBTITLE),
        ([formatted(TITLE, 28), formatted(SUBTITLE, 13)], SUBTITLE),
        ([word_paragraph(TITLE, "Title"), word_paragraph("By Ann Lee", "Subtitle")], ""),
    ],
    ids=range(7),
)
def test_a_word_title_needs_no_style_and_a_later_heading_is_not_it(paragraphs, subtitle):
    body = [formatted(OPENING), word_paragraph("What came next", "heading 1"), formatted(CLOSING)]
    expected = (TITLE, subtitle, [OPENING, "What came next", CLOSING])
    assert read("a.docx", make_docx(*paragraphs, *body)) == expected
