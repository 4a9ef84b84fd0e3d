import pytest

from tests.server.core.drafts import NEUTRAL, findings, many

RULE = "weak-ending"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("In conclusion, rye is good. Bake it.", "In conclusion, rye is good."),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "The judge said nothing in conclusion.",
        "We ate it standing up.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_a_summary_on_the_way_is_no_ending():
    assert not findings(RULE, NEUTRAL, "To sum up, rye is good.", *many(NEUTRAL))
