import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "stock-phrasing"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        (
            "It rose. Let us delve into the rich tapestry of rye. It sank.",
            "Let us delve into the rich tapestry of rye.",
        ),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "We delve into the sack for more.",
        "A robust crust needs a seamless tin.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
