import pytest

from tests.server.core.drafts import STORY, block, findings

RULE = "weak-ending"
PLATITUDES = (
    "Life is what you make of it, and nobody knows what tomorrow will bring. "
    "Never give up on your dreams, and anything is possible."
)
SIGN_OFF = "Thanks for reading! Ann Baker is a writer based in Leeds. Follow her on Twitter."


@pytest.mark.parametrize("ending", [PLATITUDES, "In conclusion, rye needs a warm shelf."])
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


@pytest.mark.parametrize(
    "ending", ["I hope these tips were useful.", f"{PLATITUDES} Part two will be on starters."]
)
def test_a_brief_hope_or_a_pointer_to_a_sequel_is_no_fault(ending):
    assert not findings(RULE, *STORY, ending)


def test_a_summary_on_the_way_is_no_ending():
    assert not findings(RULE, "To sum up, rye needs a warm shelf.", *STORY)


def test_does_not_offer_to_end_on_the_line_that_brings_in_a_chart():
    (hint,) = findings(RULE, *STORY, "Here are our sales:", block("image"), PLATITUDES)
    assert hint.message.endswith("just before it.")


def test_a_conclusion_with_something_new_is_left_alone():
    news = "In conclusion, the Hamburg part cost 400 euros, and Marta has billed her brother."
    assert not findings(RULE, *STORY, news)
