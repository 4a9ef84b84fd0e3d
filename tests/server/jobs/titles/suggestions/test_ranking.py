import pytest

from tests.essay import BODY
from viral_or_nah.core.draft import Draft
from viral_or_nah.jobs.titles.suggestions.choosing import Offer
from viral_or_nah.jobs.titles.suggestions.ranking import rank_titles

WEAK, STRONG = "Bees, Part 2", "How I Learned to Stop Killing My Bees with Kindness"


@pytest.mark.parametrize(
    ("own", "offered", "is_sure", "recommended"),
    [
        (WEAK, STRONG, True, 0),
        (WEAK, STRONG, False, None),
        (STRONG, WEAK, True, None),
        (STRONG, STRONG.replace("My", "Our"), True, None),
        ("", STRONG, True, 0),
        ("", STRONG, False, None),
    ],
)
def test_one_is_recommended_only_when_sure_and_clearly_ahead(
    model, own, offered, is_sure, recommended
):
    offers = [Offer(offered, "A line", is_sure=is_sure)]
    titles, _, advice = rank_titles(offers, Draft(title=own, body=BODY), model, ())
    assert [each.title for each in titles] == [offered]
    assert advice.recommended == recommended
