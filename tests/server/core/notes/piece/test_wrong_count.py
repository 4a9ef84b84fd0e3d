import pytest

from tests.server.core.drafts import NEUTRAL, block, findings, many

RULE = "wrong-count"


LIST = [*(block("heading", f"{nth}. Flour") for nth in range(1, 7)), *many(NEUTRAL)]


def test_offers_the_true_count():
    (hint,) = findings(RULE, *LIST, title="7 Ways to Save a Loaf")
    assert (hint.quote, hint.replacement) == ("7", "6")


@pytest.mark.parametrize("title", ["6 Ways to Save a Loaf", "Lessons From 7 Years of Baking"])
def test_does_not_flag_the_right_count_or_a_count_of_something_else(title):
    assert not findings(RULE, *LIST, title=title)


@pytest.mark.parametrize("numbering", ["Step {}: Flour", "#{} Flour", "Mistake {}. Flour"])
def test_counts_named_items_against_a_count_in_words_anywhere_in_the_title(numbering):
    items = (block("heading", numbering.format(nth)) for nth in range(1, 5))
    (hint,) = findings(RULE, *items, NEUTRAL, title="Save a Loaf in Five Easy Steps")
    assert (hint.quote, hint.replacement) == ("Five", "4")
