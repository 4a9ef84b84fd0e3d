import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "self-promotion"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        (
            "Follow me on Medium, join my newsletter and buy me a coffee.",
            "Follow me on Medium, join my newsletter and buy me a coffee.",
        ),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "Follow me on Medium, and join my newsletter.",
        "Join my newsletter. My newsletter is free. Subscribe here.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
