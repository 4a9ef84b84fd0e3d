import pytest

from tests.server.core.drafts import (
    POEM,
    findings,
)

RULE = "vague-title"


@pytest.mark.parametrize(
    "title",
    [
        "Some Thoughts",
        "Untitled",
        "My First Medium Post",
        "Weekly Update 12",
        "Life Lately",
        "What Really Matters",
    ],
)
def test_flags_a_title_with_no_subject(title):
    assert findings(RULE, title=title)


@pytest.mark.parametrize(
    "title", ["Thoughts on Rye", "My Father", "The First Day of My New Life", ""]
)
def test_does_not_flag_a_title_with_one(title):
    assert not findings(RULE, title=title)


def test_does_not_flag_a_poem():
    assert not findings(RULE, POEM, title="Untitled")
