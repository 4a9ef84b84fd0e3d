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
        "Join my newsletter for a copy of my new ebook, or use my referral link.",
        "She had left Facebook, Twitter and Instagram by the time that we met.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_names_each_thing():
    (hint,) = findings(RULE, NEUTRAL, "Order my novel, visit my Etsy shop, or find me on LinkedIn.")
    assert "3 things: a book, a shop, LinkedIn" in hint.message
