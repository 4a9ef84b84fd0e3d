import pytest

from tests.server.core.drafts import (
    findings,
)

RULE = "repeated-subtitle"


@pytest.mark.parametrize("subtitle", ["How bakers keep a starter alive", "Keep the starter alive"])
def test_flags_the_title_said_again(subtitle):
    assert findings(RULE, subtitle=subtitle)


@pytest.mark.parametrize("subtitle", ["", "How bakers keep a starter alive in winter", "And why"])
def test_does_not_flag_a_subtitle_that_adds_something(subtitle):
    assert not findings(RULE, subtitle=subtitle)
