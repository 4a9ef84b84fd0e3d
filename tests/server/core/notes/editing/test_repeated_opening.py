import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "repeated-opening"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        (
            "It rose. We had rye. We had oats. We had spelt. We had salt. So.",
            "We had rye. We had oats. We had spelt. We had salt.",
        ),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "We had rye. We had oats. We had spelt. It rose.",
        "Maybe it rose. Maybe it sank. Maybe it burned. Maybe it froze.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
