import json

import pytest

from tests.sample_files import CLOSING, OPENING, SUBTITLE, TITLE, make_zip
from viral_or_nah.core.document.document import measure
from viral_or_nah.inputs.drafts.outcomes import Failure, Note
from viral_or_nah.inputs.drafts.reading import read_bytes, read_together, writers_files

BODY = f"<p>{OPENING}</p><p>{CLOSING}</p>"
ID = "8d2e4b60c1a74f93b5e7a09c6d13f8e2"


def outline(document):
    blocks = [block.text or block.type for block in measure(document.draft).blocks]
    return document.kind, document.draft.title, document.draft.subtitle, blocks


SUBSTACK = {
    "export/posts.csv": "post_id,is_published,title,subtitle\n"
    f"1.cafe,true,{TITLE},{SUBTITLE}\n2.idea,false,Only an Idea,\n",
    "export/posts/1.cafe.html": f'{BODY}<div class="subscription-widget-wrap-editor"><p>Thanks!'
    '</p></div><p class="button-wrapper"><a href="/share">Share</a></p>',
    "export/posts/1.opens.csv": "email,name\nann@example.org,Ann",
    "export/email_list.notes.csv": "email,name\nann@example.org,Ann",
}


def test_substacks_titles_and_bodies_are_joined_in_a_zip_and_in_an_uploaded_folder():
    sent = {name: SUBSTACK[name].encode() for name in writers_files(SUBSTACK)}
    assert list(sent) == ["export/posts.csv", "export/posts/1.cafe.html"]
    for found in (read_together(sent), read_bytes("a.zip", make_zip(SUBSTACK))):
        assert list(map(outline, found)) == [
            ("story", TITLE, SUBTITLE, [OPENING, CLOSING]),
            ("draft", "Only an Idea", "", []),
        ]


def test_substacks_pages_and_threads_are_left_out_with_a_note():
    export = {
        "posts.csv": "post_id,type,title\n1.a,newsletter,Tea\n2.b,page,About\n3.c,thread,Ask me",
        **dict.fromkeys(["posts/1.a.html", "posts/2.b.html"], BODY),
    }
    post, page, thread = read_bytes("a.zip", make_zip(export))
    assert post.draft.title == "Tea"
    assert page.message == '"About" was left out: it is a page, not a post.'
    assert "thread" in thread.message


def test_notions_properties_are_not_our_settings_and_it_has_no_comments():
    properties = "Publication: Medium\nMinutes: 5 to 7\n📅 Est. date: May\nCover: a.png"
    callout = "<aside>\n\nA %% b %% c.\n\n</aside>"
    (page,) = read_bytes(f"Tea {ID}.md", f"# Tea\n\n{properties}\n\n{callout}".encode())
    assert outline(page) == ("draft", "Tea", "", ["A %% b %% c."])
    assert (page.draft.in_publication, page.draft.minutes) == (False, None)


def test_a_notion_database_gives_each_page_once_without_its_properties():
    part = {
        f"Drafts {ID}.csv": f"Name,Mood\n{TITLE},Calm",
        f"Drafts {ID}_all.csv": f"Name,Mood\n{TITLE},Calm",
        f"Drafts {ID}/What {ID}.md": f"# {TITLE}\n\nMood: Up\nSubtitle: {SUBTITLE}\n\n{OPENING}",
        f"Drafts {ID}/What {ID}/Untitled.png": "",
        f"Tea {ID}.md": "# Tea\n\nWarning: this one is long.\n",
    }
    found = read_bytes("a.zip", make_zip({"Export-Part-1.zip": make_zip(part)}))
    assert list(map(outline, found)) == [
        ("draft", TITLE, SUBTITLE, [OPENING]),
        ("draft", "Tea", "", ["Warning: this one is long."]),
    ]


@pytest.mark.parametrize("is_wrapped", [True, False])
def test_ghosts_posts_are_read_and_the_rest_accounted_for(is_wrapped):
    post = {"id": "1", "title": TITLE, "custom_excerpt": SUBTITLE, "html": BODY}
    posts = [
        post | {"status": "published", "feature_image": "__GHOST_URL__/a.png", "lexical": None},
        {"title": "About", "type": "page", "html": BODY},
        {"title": "Tea", "html": None, "lexical": '{"children": [{"text": "Hot"}]}'},
    ]
    metas = [{"post_id": "1", "feature_image_alt": "A pot"}]
    export = {"meta": {"exported_on": 1}, "data": {"posts": posts, "posts_meta": metas}}
    text = json.dumps({"db": [export]} if is_wrapped else export, indent=2)
    story, page, unrendered = read_bytes("a.json", text.encode())
    assert outline(story) == ("story", TITLE, SUBTITLE, ["image", OPENING, CLOSING])
    assert measure(story.draft).blocks[0].alt == "A pot"
    assert (type(page), type(unrendered)) == (Note, Failure)


def wordpress(*items):
    return f"""\n<?xml version="1.0" encoding="UTF-8" ?><!-- generator="WordPress" -->
    <rss xmlns:wp="http://wordpress.org/export/1.1/"
    xmlns:excerpt="http://wordpress.org/export/1.1/excerpt/"
    xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Blog</title>
    {"".join(items)}</channel></rss>""".encode()


def item(content, status="draft", kind="post", more=""):
    return f"""<item><title><![CDATA[Tea &amp; Toast]]></title>{more}
    <content:encoded><![CDATA[{content}]]></content:encoded>
    <wp:status>{status}</wp:status><wp:post_type>{kind}</wp:post_type></item>"""


def test_wordpress_posts_of_both_editors_are_read_and_nothing_else():
    caption = '[caption id="attachment_1"]<a href="/a"><img src="a.png" /></a> A pot[/caption]'
    cover = "<wp:postmeta><wp:meta_key>_thumbnail_id</wp:meta_key></wp:postmeta>"
    export = wordpress(
        item(f"{OPENING}\x0b\n\n{caption}\n\n<!--more-->\n\n{CLOSING}", "publish"),
        item(f"<!-- wp:paragraph -->\n{BODY}\n<!-- /wp:paragraph -->", more=cover),
        item(BODY, "trash"),
        item("", "inherit", "attachment"),
        item(BODY, "publish", "page"),
    )
    classic, blocks, pages = read_bytes("a.xml", export)
    assert outline(classic) == ("story", "Tea & Toast", "", [OPENING, "A pot", CLOSING])
    assert outline(blocks) == ("draft", "Tea & Toast", "", ["image", OPENING, CLOSING])
    assert isinstance(pages, Note)


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (wordpress(item(BODY))[:-40], "cut short"),
        (b'<!DOCTYPE rss [<!ENTITY a "b">]><rss>&a;</rss>', "XML is not read"),
        (b"<urlset></urlset>", "XML is not read"),
    ],
    ids=range(3),
)
def test_other_xml_is_refused(xml, message):
    (failure,) = read_bytes("a.xml", xml)
    assert message in failure.message


@pytest.mark.parametrize(
    "badge",
    [
        '<a href="https://colab.test/a"><img src="/assets/colab-badge.svg" alt="Open"/></a>',
        "[![Binder](https://binder.test/badge_logo.svg)](https://binder.test/a)",
    ],
)
def test_a_notebook_keeps_its_title_under_a_badge_and_imports(badge):
    cells = [
        {"cell_type": "markdown", "source": badge},
        {"cell_type": "markdown", "source": "Private.", "metadata": {"tags": ["remove-cell"]}},
        {"cell_type": "code", "source": "import os"},
        {"cell_type": "markdown", "source": f"{badge}\n\n# {TITLE}\n{OPENING}"},
    ]
    (document,) = read_bytes("a.ipynb", json.dumps({"cells": cells}).encode())
    assert outline(document) == ("draft", TITLE, "", [OPENING, "import os"])


def test_a_notebook_gives_its_text_code_and_charts():
    chart = {"output_type": "display_data", "data": {"image/png": "AAAA", "text/plain": ["<Fig>"]}}
    cells = [
        {"cell_type": "code", "source": ["# setup\n", "import os"], "outputs": []},
        {"cell_type": "markdown", "source": f"# {TITLE}\n{OPENING}"},
        {"cell_type": "code", "source": ["plot()"], "outputs": [chart, {"text": ["done"]}]},
    ]
    (document,) = read_bytes("a.ipynb", json.dumps({"cells": cells}).encode())
    assert outline(document) == (
        "draft",
        TITLE,
        "",
        [OPENING, "# setup\nimport os", "plot()", "image"],
    )
