import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    block,
    findings,
)

RULE = "slow-opening"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Hello everyone, it is bread time.", "Hello everyone"),
        ("In this article, I will cover rye.", "In this article, I will"),
        ("In today’s fast-paced world, few bake.", "In today’s fast-paced world"),
    ],
)
def test_flags_a_warm_up(text, quote):
    (finding,) = findings(RULE, block("image"), "Photo by A. Baker on Unsplash", text)
    assert (finding.block, finding.quote) == (2, quote)


@pytest.mark.parametrize(
    "text",
    ["“Hello everyone,” she said.", "Today I buried my starter.", "In this kitchen, we whisper."],
)
def test_does_not_flag_a_scene(text):
    assert not findings(RULE, text)


def test_does_not_flag_a_later_paragraph():
    assert not findings(RULE, NEUTRAL, "In this article, I will cover rye.")
