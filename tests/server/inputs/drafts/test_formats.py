import json
import textwrap

import pytest

from tests import sample_files as sample
from tests.sample_files import CLOSING, OPENING, STORY_FILES, SUBTITLE, TITLE
from viral_or_nah.core.document.document import measure
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.inputs.drafts.outcomes import Failure
from viral_or_nah.inputs.drafts.reading import read_bytes

STORY = Draft(
    title=TITLE,
    subtitle=SUBTITLE,
    blocks=(
        Block(type="paragraph", text=OPENING, links=0, addresses=()),
        Block(type="image", links=0, addresses=(), alt="the counter"),
        Block(type="heading", text=sample.HEADING, links=0, addresses=()),
        Block(type="quote", text="Never serve what you would not eat.", links=0, addresses=()),
        Block(type="list_item", text="Arrive early", links=0, addresses=()),
        Block(type="list_item", text="Read the menu", links=1, addresses=(sample.LINK,)),
        Block(type="paragraph", text=CLOSING, links=0, addresses=()),
    ),
)


def read(name, content):
    (document,) = read_bytes(name, content.encode() if isinstance(content, str) else content)
    assert not isinstance(document, Failure), document
    return as_parsed(document.draft)


def as_parsed(draft):
    """Its fields, with a whole story's body as the blocks that it gives."""
    if draft.complete:
        parsed = {"body": None, "complete": False, "blocks": measure(draft).blocks}
        draft = draft.model_copy(update=parsed)
    return draft.model_dump()


@pytest.mark.parametrize("name", STORY_FILES)
def test_every_format_gives_the_same_draft(name):
    assert read(name, STORY_FILES[name]) == STORY.model_dump()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["front-matter.md", "story.html"])
def test_encodings_and_windows_line_ends_change_nothing(name, encoding):
    saved = STORY_FILES[name].decode().replace("\n", "\r\n").encode(encoding)
    assert read(name, saved) == STORY.model_dump()


@pytest.mark.parametrize(
    "text",
    [
        sample.MARKDOWN,
        sample.HTML,
        STORY.model_dump_json(),
        STORY.model_dump_json(indent=2),
        f"[{STORY.model_dump_json(indent=2)}]",
    ],
    ids=["markdown", "html", "json line", "json", "json list"],
)
def test_standard_input_is_recognised_by_how_it_starts(text):
    assert read("-", text) == STORY.model_dump()


def test_a_text_file_has_no_comments():
    body = read("a.txt", f"{TITLE}\n\n::: Type %% and then %% again.")["body"]
    assert [block.text for block in parse_blocks(body)] == ["::: Type %% and then %% again."]


def test_a_text_file_does_not_know_its_images_but_markdown_does():
    text = f"{TITLE}\n\n{OPENING}"
    assert measure(Draft(**read("a.txt", text))).images is None
    assert measure(Draft(**read("a.md", text))).images == 0


@pytest.mark.parametrize(
    ("text", "title", "subtitle"),
    [
        (f"{TITLE}\n\n{OPENING}", TITLE, ""),
        (f"\n{TITLE}\n{OPENING}\n", TITLE, ""),
        (f"{TITLE}\n=====\n{OPENING}", TITLE, ""),
        (f"{TITLE}\n{SUBTITLE}\n\n{OPENING}", TITLE, SUBTITLE),
        (f"Title: {TITLE}\n\nSubtitle: {SUBTITLE}\n\n{OPENING}", TITLE, SUBTITLE),
        (f"{textwrap.fill(TITLE, 40)}\n\n{textwrap.fill(OPENING, 40)}", TITLE, ""),
        (OPENING, "", ""),
        (textwrap.fill(OPENING, 40), "", ""),
    ],
    ids=range(8),
)
def test_a_text_files_first_line_is_its_title_unless_it_is_a_paragraph(text, title, subtitle):
    draft = read("a.txt", text)
    assert (draft["title"], draft["subtitle"]) == (title, subtitle)
    assert draft["body"].split() == OPENING.split()


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_a_title_alone_is_a_draft_of_unknown_length(name):
    measurements = measure(Draft(**read(name, TITLE)))
    assert (measurements.title, measurements.words, measurements.images) == (TITLE, None, None)


def test_a_first_section_heading_is_not_a_subtitle():
    draft = read("a.md", f"# {TITLE}\n## Introduction\n{OPENING}\n## The end\n{CLOSING}")
    assert (draft["subtitle"], draft["blocks"][0]["text"]) == ("", "Introduction")


def test_a_picture_saved_inside_markdown_is_an_image_and_adds_no_length():
    picture = f"![][1]\n\n[1]: <data:image/png;base64,{'A' * 3_000_000}>"
    assert [block["type"] for block in read("a.md", f"# Tea\n{picture}")["blocks"]] == ["image"]


def test_a_table_row_and_a_json_line_give_the_same_draft():
    exact = {"title": "Tea", "body": "Hot.", "in_publication": True, "usual_claps": 1200}
    loose = {"Headline": "Tea", "Text": "Hot.", "Publication": "Notes", "Usual claps": "1.2K"}
    table = f"{','.join(loose)}\n{','.join(loose.values())}"
    expected = Draft(**exact).model_dump()
    assert read("a.csv", table) == expected
    assert read("a.jsonl", json.dumps(exact)) == read("a.jsonl", json.dumps(loose)) == expected


@pytest.mark.parametrize(
    ("name", "content", "source", "message"),
    [
        ("a.csv", "title,usual claps\nA,many\nB,2", "a.csv row 2", 'usual claps: "many"'),
        ("a.csv", "title,minutes\n,5\nB,2", "a.csv row 2", "no title and no text"),
        ("a.jsonl", '{"title": \n{"title": "B"}', "a.jsonl line 1", "not JSON"),
        ("a.jsonl", '{"tilte": "A"}\n{"title": "B"}', "a.jsonl line 1", "No field is named"),
        ("a.jsonl", '{"title": 5}\n{"title": "B"}', "a.jsonl line 1", "title"),
    ],
)
def test_a_bad_row_is_named_and_spoils_no_other(name, content, source, message):
    failure, document = read_bytes(name, content.encode())
    assert failure.source == source
    assert message in failure.message
    assert document.draft.title == "B"
