import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    block,
    findings,
    many,
)

RULE = "long-paragraph"
WALL = " ".join(many(NEUTRAL, 16))


def test_flags_a_wall_of_text_by_its_first_words():
    (finding,) = findings(RULE, NEUTRAL, WALL)
    assert finding.block == 1
    assert WALL.startswith(finding.quote)


def test_flags_at_most_two():
    assert len(findings(RULE, *many(WALL, 5))) == 2


def test_does_not_flag_the_same_text_in_paragraphs():
    assert not findings(RULE, *many(NEUTRAL))


def test_does_not_flag_a_long_quotation_in_a_paragraph():
    assert not findings(RULE, f"She wrote: “{WALL}”")


@pytest.mark.parametrize("block_type", ["code", "quote", "image"])
def test_code_quotations_and_captions_are_not_judged(block_type):
    assert not findings(RULE, block(block_type, WALL))
