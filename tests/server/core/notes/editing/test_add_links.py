import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    block,
    findings,
)

RULE = "add-links"
CLAIM = "Studies show that rye keeps longer."


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Rye is dense. Studies show it keeps.", "Studies show"),
        ("According to a recent survey, few bake.", "According to a recent survey"),
    ],
)
def test_flags_research_with_no_source(text, quote):
    (finding,) = findings(RULE, NEUTRAL, text)
    assert (finding.block, finding.quote) == (1, quote)


def test_does_not_flag_a_claim_with_a_link():
    assert not findings(RULE, block("paragraph", CLAIM, links=1))


def test_does_not_flag_a_story_with_references():
    assert not findings(RULE, CLAIM, block("heading", "References"))


def test_does_not_flag_pasted_text_which_loses_links():
    assert not findings(RULE, body=CLAIM)


@pytest.mark.parametrize(
    "text",
    [
        "Our survey found that few bake.",
        "My research shows little.",
        "“Studies show it keeps,” he said.",
    ],
)
def test_does_not_flag_the_writers_own_work_or_a_quotation(text):
    assert not findings(RULE, text)
