import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    POEM,
    block,
    findings,
    many,
)

RULE = "number-in-title"
LIST = [block("heading", f"{nth}. Flour") for nth in (1, 2, 3, 4)]


def test_offers_the_true_count():
    (finding,) = findings(RULE, *LIST, title="Ways to Save a Loaf")
    assert finding.replacement == "4 Ways to Save a Loaf"


@pytest.mark.parametrize(
    "title", ["Four Ways to Save a Loaf", "The Winter of the Jar", "Tips That Will Blow Your Mind"]
)
def test_does_not_flag_a_counted_list_an_essay_or_bait(title):
    assert not findings(RULE, *LIST, title=title)


def test_does_not_flag_a_story_that_is_no_list():
    assert not findings(RULE, *many(NEUTRAL), title="Ways to Save a Loaf")


def test_never_puts_a_number_in_a_poems_title():
    assert not findings(RULE, *LIST, POEM, title="Ways to Save a Loaf")
