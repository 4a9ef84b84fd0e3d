import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "cliche"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("We were burning the midnight oil.", "burning the midnight oil"),
        ("But at the end of the day, it is bread.", "at the end of the day"),
        ("It was a blessing in disguise.", "a blessing in disguise"),
    ],
)
def test_quotes_the_fault(text, quote):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "We sweep up at the end of the day.",
        "“Only time will tell,” she said.",
        "As the saying goes, haste makes waste.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_titles_and_jokes_may_play_on_one():
    assert not findings(RULE, NEUTRAL, title="The Best Thing Since Sliced Bread")
    assert not findings(RULE, "Only time will tell.", subtitle="A satire")


def test_the_end_of_a_day_that_is_narrated_is_no_cliche():
    assert not findings(RULE, "I left the bowl, and at the end of the day the dough had doubled.")
    assert findings(RULE, "I tried, but at the end of the day it was only bread.")
