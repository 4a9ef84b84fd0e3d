import pytest

from viral_or_nah.core import limits
from viral_or_nah.core.draft import Block, Draft, parse_draft
from viral_or_nah.core.errors import InputError, TooLargeError


def paragraphs(text, count=1):
    return [{"type": "paragraph", "text": text}] * count


def test_null_means_absent():
    assert parse_draft(dict.fromkeys(Draft.model_fields)) == Draft()
    image = {"type": "image", "text": None, "links": None}
    assert parse_draft({"blocks": [image]}).blocks == (Block(type="image"),)


def test_fields_from_a_newer_sender_are_ignored():
    assert parse_draft({"title": "Tides", "kicker": "Sea"}) == Draft(title="Tides")


def test_half_an_emoji_is_dropped_and_a_whole_one_kept():
    draft = parse_draft({"title": "Tides \ud83c🌊", "blocks": paragraphs("\udf0aEbb")})
    assert (draft.title, draft.blocks[0].text) == ("Tides 🌊", "Ebb")


def test_an_empty_body_may_stand_beside_blocks():
    assert parse_draft({"body": "", "blocks": paragraphs("Ebb")}).blocks[0].text == "Ebb"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (["Tides"], "draft: Input should be a JSON object"),
        ({"title": 7}, "title: Input should be a valid string"),
        ({"in_publication": "no"}, "in_publication: Input should be a valid boolean"),
        ({"usual_claps": "120"}, "usual_claps: Input should be a valid number"),
        ({"usual_claps": True}, "usual_claps: Input should be a valid number"),
        ({"usual_claps": -1}, "usual_claps: Input should be greater than or equal to 0"),
        ({"usual_claps": 1e300}, "usual_claps: Input should be less than or equal to"),
        ({"minutes": float("nan")}, "minutes: Input should be a finite number"),
        ({"minutes": 0}, "minutes: Input should be greater than 0"),
        ({"own_words": "neap"}, "own_words: Input should be a list"),
        ({"blocks": "Ebb"}, "blocks: Input should be a list"),
        ({"blocks": [{"type": "table"}]}, "blocks.0.type: Input should be 'paragraph'"),
        ({"body": "Ebb", "blocks": paragraphs("Flow")}, "either body or blocks"),
    ],
)
def test_a_wrong_field_is_named(fields, message):
    with pytest.raises(InputError, match=message) as refusal:
        parse_draft(fields)
    assert refusal.value.code == "invalid_draft"


@pytest.mark.parametrize(
    ("limit", "fields_of_size"),
    [
        (limits.MAX_TITLE_CHARACTERS, lambda size: {"title": "a" * size}),
        (limits.MAX_TITLE_CHARACTERS, lambda size: {"subtitle": "a" * size}),
        (limits.MAX_CHARACTERS, lambda size: {"body": "a" * size}),
        (limits.MAX_WORDS, lambda size: {"body": "a " * size}),
        (
            limits.MAX_WORDS,
            lambda size: {"blocks": paragraphs("a " * (size - 1)) + paragraphs("a")},
        ),
        (limits.MAX_OWN_WORDS, lambda size: {"own_words": ["neap"] * size}),
        (limits.MAX_BLOCKS, lambda size: {"blocks": paragraphs("a", size)}),
    ],
)
def test_a_limit_is_reached_but_not_passed(limit, fields_of_size):
    parse_draft(fields_of_size(limit))
    with pytest.raises(TooLargeError, match=f"has {limit + 1:,} .*the limit is {limit:,}"):
        parse_draft(fields_of_size(limit + 1))
