from tests.server.core.drafts import NEUTRAL, findings

RULE = "add-subtitle"
NOTICE = "Not a member? Read it free here."


def test_flags_a_notice_that_previews_would_show():
    (finding,) = findings(RULE, NOTICE, NEUTRAL)
    assert finding.quote == NOTICE


def test_does_not_flag_it_under_a_subtitle():
    assert not findings(RULE, NOTICE, subtitle="A week with a jar")


def test_does_not_flag_a_story_whose_first_words_can_stand_in():
    assert not findings(RULE, NEUTRAL)
