from tests.server.core.drafts import NEUTRAL, PERSONAL, block, findings, many

RULE = "add-headings"


def test_flags_a_long_article():
    assert findings(RULE, *many(NEUTRAL, 80))


def test_does_not_flag_one_with_a_heading():
    assert not findings(RULE, block("heading", "Flour"), *many(NEUTRAL, 80))


def test_does_not_flag_a_short_one():
    assert not findings(RULE, *many(NEUTRAL))


def test_does_not_flag_a_memoir():
    assert not findings(RULE, *many(PERSONAL, 90))


def test_does_not_flag_pasted_text_which_loses_headings():
    assert not findings(RULE, body="\n\n".join(many(NEUTRAL, 80)))
