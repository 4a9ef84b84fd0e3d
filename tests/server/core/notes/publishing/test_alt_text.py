from tests.server.core.drafts import NEUTRAL, block, findings

RULE = "alt-text"


def image(alt):
    return block("image").model_copy(update={"alt": alt})


def test_one_hint_points_at_the_first_image_that_has_none():
    (hint,) = findings(RULE, image("A loaf"), NEUTRAL, image(""), image(" "))
    assert (hint.block, hint.quote) == (2, None)
    assert "and 1 more" in hint.message


def test_does_not_flag_a_format_that_cannot_say():
    assert not findings(RULE, image(None), NEUTRAL)
