import pytest

from tests.server.core.drafts import (
    findings,
)

RULE = "all-caps-title"


@pytest.mark.parametrize(
    ("title", "better"),
    [
        ("THE ART OF RYE BREAD", "The Art of Rye Bread"),
        ("WHY AI CAN'T BAKE BREAD", "Why AI Can't Bake Bread"),
    ],
)
def test_offers_title_case(title, better):
    (finding,) = findings(RULE, title=title)
    assert finding.replacement == better
    assert not findings(RULE, title=better)


@pytest.mark.parametrize("title", ["AWS VS GCP", "NASA", "Why I NEVER Buy Yeast", "1984"])
def test_does_not_flag_acronyms_or_one_loud_word(title):
    assert not findings(RULE, title=title)
