import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    findings,
)

RULE = "clap-request"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("If this helped, please clap.", "If this helped, please clap."),
        ("Give it 50 claps!", "Give it 50 claps!"),
        ("That is all. Your claps keep me going.", "Your claps keep me going."),
        ("Hit that follow button.", "Hit that follow button."),
        ("One clap a loaf seems fair, if you can.", "One clap a loaf seems fair, if you can."),
        ("Follow me for more like this.", "Follow me for more like this."),
        ("I hate asking. A follow would mean a lot.", "A follow would mean a lot."),
    ],
)
def test_flags_a_plea(text, quote):
    (finding,) = findings(RULE, NEUTRAL, text)
    assert (finding.block, finding.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "Please clap, Jeb Bush told the room.",
        "Thanks for reading.",
        "You can follow me on Twitter.",
        "The crowd began to clap.",
        "Please clap your hands to shake off the flour.",
        "“Please clap,” he said.",
    ],
)
def test_does_not_flag_other_clapping(text):
    assert not findings(RULE, text)
