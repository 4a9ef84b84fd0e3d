import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "undefined-acronym"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Our MTTR crept up.", "MTTR"),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "Our mean time to repair crept up, and the MTTR matters.",
        "We track the MTTR (how long a repair takes).",
        "We asked the BBC and the CEO.",
        "It is NEVER too late.",
        "It ended in chapter XIV.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
