import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "raw-link"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("It is at https://example.com/rye?v=3, free.", "https://example.com/rye?v=3"),
        ("See www.example.com/rye.", "www.example.com/rye"),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "The only true site is www.example.com.",
        "Open http://localhost:8000 now.",
        "Originally published at https://example.com.",
        "https://www.youtube.com/watch?v=rye",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
