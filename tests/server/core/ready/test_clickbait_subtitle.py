from tests.server.core.drafts import findings

RULE = "clickbait-subtitle"


def test_flags_bait_in_the_subtitle():
    assert findings(RULE, subtitle="The last one will amaze you")


def test_does_not_blame_the_subtitle_for_the_title():
    assert not findings(RULE, title="This Will Amaze You", subtitle="A week with a jar")
