import pytest

from tests.server.core.drafts import NEUTRAL, block, findings

RULE = "unsourced-figure"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Some 61% of adults never bake.", "Some 61% of adults never bake."),
        ("Nine out of ten bakers burn a loaf.", "Nine out of ten bakers burn a loaf."),
        ("Rye reduces heart disease by 20 percent.", "Rye reduces heart disease by 20 percent."),
        (
            "Bakers are three times more likely to wheeze.",
            "Bakers are three times more likely to wheeze.",
        ),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "According to the Flour Board, 61% of adults never bake.",
        "A 2019 Gallup poll found that 61% of adults never bake.",
        "We found that 61% of customers want rye.",
        "The 'World Flour Forum' expects 10% of people to bake.",
        "Bakers say bakers, and researchers say researchers.",
        "The dough is 70% water.",
        "If 10% of people baked, flour would run out.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_a_link_or_a_list_of_references_is_a_source():
    claim = "Some 61% of adults never bake."
    assert not findings(RULE, block("paragraph", claim, links=1))
    assert not findings(RULE, claim, block("heading", "References"))


def test_an_appeal_to_research_needs_a_source_too():
    claim = "Studies show that rye keeps longer."
    assert findings(RULE, claim)
    assert not findings(RULE, body=claim), "pasted text has lost its links"
    assert not findings(RULE, "My research shows that rye keeps longer.")
