from tests.server.hints.drafts import NEUTRAL, POEM, findings

RULE = "short-story"


def test_flags_a_brief_story_and_promises_nothing():
    (finding,) = findings(RULE, NEUTRAL)
    assert finding.followed is None


def test_does_not_flag_an_unfinished_draft_with_a_planned_length():
    assert not findings(RULE, NEUTRAL, minutes=6)


def test_does_not_flag_a_title_alone():
    assert not findings(RULE, minutes=2)


def test_does_not_flag_a_poem():
    assert not findings(RULE, POEM)
