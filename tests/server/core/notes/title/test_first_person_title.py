import pytest

from tests.server.core.drafts import NEUTRAL, PERSONAL, findings, many

RULE = "first-person-title"


ADVICE = "How to Keep a Starter Alive"


def test_flags_a_personal_story_under_a_general_title():
    assert findings(RULE, *many(PERSONAL), title=ADVICE)


@pytest.mark.parametrize("title", ["Lessons From My Jar", "The Winter of the Jar"])
def test_does_not_flag_a_title_with_a_voice_or_an_image(title):
    assert not findings(RULE, *many(PERSONAL), title=title)


def test_does_not_count_what_others_say():
    assert not findings(RULE, *many(f"{NEUTRAL} “{PERSONAL}”"), title=ADVICE)
