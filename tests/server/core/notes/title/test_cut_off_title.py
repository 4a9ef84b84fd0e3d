from tests.server.core.drafts import findings

RULE = "cut-off-title"
MAIN = "How Bakers Keep a Starter Alive Through Winter"
REST = "Notes From Eleven Kitchens Where the Heating Is Off at Night"


def test_says_how_long_the_title_is():
    (finding,) = findings(RULE, title=f"{MAIN}: {REST}")
    assert "108 characters" in finding.message


def test_does_not_flag_a_title_that_fits():
    assert not findings(RULE, title=REST)
