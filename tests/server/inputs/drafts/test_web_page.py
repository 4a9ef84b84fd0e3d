import pytest

from tests.sample_files import CLOSING, OPENING, TITLE
from viral_or_nah.core.document.document import measure
from viral_or_nah.inputs.drafts.reading import read_bytes

BODY = f"<p>{OPENING}</p><p>{CLOSING}</p>"
TEASER = '<h3 class="entry-title">Nine Soups</h3><p>A pot and an onion.</p>'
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
        f"<h1>{TITLE}</h1>{BODY}<h2>Replies</h2><article>{BODY * 2}</article>",
        f"<article>{TEASER}</article><div><h1>{TITLE}</h1>{BODY}</div>",
        f"<main><h1>{TITLE}</h1><article>{TEASER}</article>{BODY}</main>",
        f"<article><h1>{TITLE}</h1>{BODY}<article>{BODY}</article></article>",
        f"<article><h1>{TITLE}</h1>{BODY}</article><article>{BODY * 3}</article>",
        f"<main><h1>{TITLE}</h1><p>In short</p><article>{BODY}</article><p>About me</p></main>",
    ],
    ids=range(22),
)
def test_a_saved_page_gives_its_story_and_not_its_site(html):
    assert read("a.html", html.encode()) == (TITLE, "", [OPENING, CLOSING])
