from datetime import date

import pytest

from tests.sample_files import GRAFS, OPENING, PUBLISHED, exported, make_zip
from viral_or_nah.inputs.drafts.exports.medium import find_post_id
from viral_or_nah.inputs.drafts.reading import read_bytes, read_path

REPLY = '<p class="graf graf--p">Well said!</p>'
EXPORT = {
    "README.html": "<h1>Your archive</h1>",
    "ips.html": "<h1>Addresses</h1>",
    "sessions/sessions-1.html": "<h1>Sessions</h1>",
    "posts/2024-03-31_Story.html": exported(),
    "posts/2024-04-01_Reply.html": exported(REPLY),
    "posts/draft_Draft.html": exported(GRAFS, published=None),
}


def read(html):
    (document,) = read_bytes("a.html", html.encode())
    return document


@pytest.mark.parametrize("folder", ["", "medium-export/"])
def test_only_an_exports_posts_are_read_and_their_kinds_told_apart(folder):
    export = make_zip({folder + name: content for name, content in EXPORT.items()})
    assert [each.kind for each in read_bytes("a.zip", export)] == ["story", "reply", "draft"]


def test_an_export_with_no_posts_gives_nothing_private():
    (failure,) = read_bytes("a.zip", make_zip({"ips.html": "<h1>Addresses</h1>"}))
    assert "No drafts" in failure.message


def test_a_folder_gives_its_drafts_and_an_unpacked_exports_posts(tmp_path):
    others = {"idea.md": "# Idea", ".git/x.md": "", "~$idea.docx": "", "photo.png": ""}
    for name, content in (EXPORT | others).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    assert [each.kind for each in read_path(tmp_path)] == ["draft", "story", "reply", "draft"]


def test_an_exported_story_has_its_id_and_date():
    story = read(exported())
    assert (story.post_id, story.published) == ("0123456789ab", date(2024, 3, 31))


def test_link_cards_and_tweets_are_embeds_and_add_no_words():
    grafs = """<div class="graf graf--mixtapeEmbed"><a href="/a">Card text</a></div>
    <figure class="graf graf--iframe"><blockquote>Tweet</blockquote><figcaption>Me</figcaption>"""
    blocks = read(exported(grafs)).draft.blocks
    assert [(block.type, block.text) for block in blocks] == [("embed", ""), ("embed", "Me")]


def test_a_member_only_page_that_is_cut_short_keeps_its_stated_length():
    assert (
        read(PUBLISHED.replace("<article>", '<article class="meteredContent">')).draft.minutes == 8
    )


def test_a_saved_page_knows_that_it_is_in_a_publication():
    assert read(f'<p data-testid="publicationName">Notes</p>{PUBLISHED}').draft.in_publication


@pytest.mark.parametrize(
    "address",
    ["0123456789ab", "https://medium.com/p/0123456789ab/edit", "a.org/tea-0123456789ab?source=x"],
)
def test_a_post_id_is_found_in_any_address(address):
    assert find_post_id(address) == "0123456789ab"


def test_real_exports_are_told_apart(shared):
    documents = list(read_path(shared / "medium" / "export"))
    assert sorted(each.kind for each in documents) == ["draft", "reply", *["story"] * 7]
    assert all(each.source.endswith(f"{each.post_id}.html") for each in documents)
    assert all(bool(each.draft.title) == (each.kind != "reply") for each in documents)


def test_real_pages_give_their_stories_without_labels_or_bylines(shared):
    *editors, published = read_path(shared / "medium" / "pages")
    assert [each.kind for each in editors] == ["draft"] * 3
    for document in (*editors, published):
        text = " ".join(block.text for block in document.draft.blocks)
        assert document.draft.title
        assert not any(label in text for label in ("Type caption", "Auto (", "min read", "Kicker"))
    assert published.draft.subtitle
    assert sum(block.type == "image" for block in published.draft.blocks) == 1


def test_a_published_kicker_is_left_out_and_missing_alt_text_is_known():
    kicker = "<article><p data-selectable-paragraph>Work</p>"
    page = PUBLISHED.replace("<article>", kicker).replace(' alt="the counter"', "")
    opening, image, *_ = read(page).draft.blocks
    assert (opening.text, image.alt) == (OPENING, "")
