import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sample_files import CLOSING, OPENING
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.errors import TooLargeError


def outline(markdown):
    return [(block.type, block.text) for block in parse_blocks(markdown)]


def test_each_kind_of_block_is_recognised():
    markdown = (
        "## Part\n\nSome *bold* ~~text~~.\n\n> Said\n\n1. One\n\n```\nx = 1\n  y\n```\n![](a)"
    )
    assert outline(markdown) == [
        ("heading", "Part"),
        ("paragraph", "Some bold text."),
        ("quote", "Said"),
        ("list_item", "One"),
        ("code", "x = 1\n  y"),
        ("image", ""),
    ]


@pytest.mark.parametrize(
    "hidden",
    [
        '<span style="display: none">Ask <span>Ann</span> first.</span>',
        "\n\n<div hidden>\n\nAsk Ann first.\n\n</div>\n\n",
    ],
)
def test_what_is_hidden_is_not_read(hidden):
    assert " ".join(text for _, text in outline(f"We left. {hidden} It rained.")) == (
        "We left. It rained."
    )


def test_a_power_stays_raised():
    assert outline("About 10<sup>4</sup> steps") == [("paragraph", "About 10⁴ steps")]


def test_links_are_counted_but_not_those_within_the_page():
    (block,) = parse_blocks("[a](http://a.org), [b][b], [top](#top)\n\n[b]: http://b.org")
    assert (block.text, block.links) == ("a, b, top", 2)


@pytest.mark.parametrize("width", [40, 50, 72, 120])
def test_hard_wrapping_changes_nothing(width):
    wrapped = f"{textwrap.fill(OPENING, width)}\n\n{textwrap.fill(CLOSING, width)}\n"
    assert outline(wrapped) == [("paragraph", OPENING), ("paragraph", CLOSING)]


@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", "\n\t", "\n \n    "])
def test_pasted_paragraphs_stay_paragraphs(between):
    assert outline(OPENING + between + CLOSING) == [("paragraph", OPENING), ("paragraph", CLOSING)]


def test_a_no_break_space_is_a_space():
    assert outline("#\u00a0Part") == [("heading", "Part")]


def test_verse_keeps_its_lines():
    verse = "The kettle sings\nbefore the sun is up and over the hill\nand I\nlisten"
    assert outline(verse) == [("paragraph", verse)]


def test_indented_code_is_code():
    assert outline("Run:\n\n    total = add(a, b)")[1] == ("code", "total = add(a, b)")


def test_html_images_and_embeds_count_and_comments_do_not():
    markdown = (
        '<figure><img src="a"><figcaption>A cat</figcaption></figure>\n\n'
        '<!-- to do -->\n\n<iframe src="b"></iframe>'
    )
    assert outline(markdown) == [("image", "A cat"), ("embed", "")]


@pytest.mark.parametrize(
    "text", ["Use a List<String> here", "<script> runs first", "A <title> tag"]
)
def test_a_tag_typed_as_text_hides_nothing(text):
    assert " ".join(words for _, words in outline(f"{text}\n\nThe end")) == f"{text} The end"


def test_a_table_gives_its_words_row_by_row():
    assert outline("a | b\n-|-\nc | d") == [("table_row", "a\tb"), ("table_row", "c\td")]


@pytest.mark.parametrize(
    ("markdown", "limit"),
    [(">" * 600, "nested"), ("<div>" * 50_000, "nested"), ("- a\n" * 120_000, "blocks")],
    ids=["quotes", "divs", "items"],
)
def test_structure_past_a_limit_is_refused(markdown, limit):
    with pytest.raises(TooLargeError, match=limit):
        parse_blocks(markdown)


@given(st.lists(st.sampled_from([*"#>-*`[]()!<&|\n\t \0é", "<img>", "<pre>", "<!--", "word"])))
def test_any_text_gives_blocks_that_hold_something(pieces):
    for block in parse_blocks("".join(pieces)):
        assert block.text.strip() or block.type in ("image", "embed")


@pytest.mark.parametrize(
    "lines",
    [
        ["It rained.", "We stayed in.", "Nobody minded"],
        [
            CLOSING.partition(" We ")[0],
            "“Is that all?” she asked me, and I said that it was.",
            "It was not.",
        ],
        [CLOSING.partition(" We ")[0], "What came next", OPENING.partition(" She ")[0]],
    ],
)
def test_lines_typed_with_one_enter_are_paragraphs(lines):
    assert outline("\n".join(lines)) == [("paragraph", line) for line in lines]


def test_fenced_code_keeps_its_lines_and_indents():
    code = f'"""\n    Add them up\n{OPENING}\n{CLOSING}\n\n\n"""'
    assert outline(f"Like so:\n```\n{code}\n```\nDone.") == [
        ("paragraph", "Like so:"),
        ("code", code),
        ("paragraph", "Done."),
    ]


def test_a_link_knows_its_address_and_an_image_its_alt_text():
    wrapped = "https://medium.com/r/?url=https%3A%2F%2Fa.org%2F%3Ftag%3Dme"
    text, image = parse_blocks(f"[Buy]({wrapped}) ![{'a' * 3000}](a.png)")
    assert (text.addresses, image.alt) == (("https://a.org/?tag=me",), "a" * 2000)


def test_a_paragraph_is_read_alike_with_a_link_that_is_defined_far_below():
    first, _ = parse_blocks(f"See [the shop].\n\n{CLOSING}\n\n[the shop]: https://shop.example")
    assert (first.text, first.addresses) == ("See the shop.", ("https://shop.example",))
