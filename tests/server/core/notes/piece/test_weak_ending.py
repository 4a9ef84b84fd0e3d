import pytest

from tests.server.core.drafts import STORY, findings

RULE = "weak-ending"
PLATITUDES = "Life is what you make of it. Never give up on your dreams, and anything is possible."
SIGN_OFF = "Thanks for reading! Ann Baker is a writer based in Leeds. Follow her on Twitter."


@pytest.mark.parametrize(
    "ending",
    [PLATITUDES, "In conclusion, rye needs a warm shelf.", "I hope these tips were useful to you."],
)
@pytest.mark.parametrize("after", [[], [SIGN_OFF]])
def test_marks_the_ending_and_says_where_it_could_end(ending, after):
    (hint,) = findings(RULE, *STORY, ending, *after)
    assert (hint.block, hint.quote, hint.place) == (len(STORY), ending, "ending")
    assert hint.message.endswith(f"{STORY[-1][-20:]}”")


@pytest.mark.parametrize(
    "ending", [[], [SIGN_OFF], ["Good luck!"], ["The inspector said nothing in conclusion."]]
)
def test_leaves_a_true_ending_alone(ending):
    assert not findings(RULE, *STORY, *ending)


def test_a_summary_on_the_way_is_no_ending():
    assert not findings(RULE, "To sum up, rye needs a warm shelf.", *STORY)
