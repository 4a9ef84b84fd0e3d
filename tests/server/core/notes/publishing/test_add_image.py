from tests.server.core.drafts import NEUTRAL, block, findings, many

RULE = "add-image"


def test_flags_a_story_known_to_have_none():
    assert findings(RULE, *many(NEUTRAL))


def test_does_not_flag_a_draft_that_has_just_begun():
    assert not findings(RULE, NEUTRAL)


def test_does_not_flag_a_story_with_one():
    assert not findings(RULE, block("image"), *many(NEUTRAL))


def test_does_not_flag_pasted_text_which_loses_images():
    assert not findings(RULE, body="\n\n".join(many(NEUTRAL)))
