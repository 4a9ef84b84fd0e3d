import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "stacked-hedges"


@pytest.mark.parametrize(
    ("text", "quote", "replacement"),
    [
        ("I think it might perhaps be somewhat wet.", "I think it might perhaps be somewhat", None),
        ("It may possibly sink.", "may possibly", "may"),
    ],
)
def test_quotes_the_fault_and_mends_it(text, quote, replacement):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote, hint.replacement) == (1, quote, replacement)


@pytest.mark.parametrize(
    "text",
    [
        "I think it might sink.",
        "This kind of loaf may seem flat.",
        "It may. Perhaps. I guess.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
