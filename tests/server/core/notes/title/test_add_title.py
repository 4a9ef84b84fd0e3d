import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    findings,
)

RULE = "add-title"


@pytest.mark.parametrize("title", ["", " \u200b"])
def test_flags_a_story_with_no_title(title):
    assert findings(RULE, NEUTRAL, title=title)


def test_does_not_flag_a_titled_story():
    assert not findings(RULE, NEUTRAL)
