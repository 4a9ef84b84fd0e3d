from tests.server.core.drafts import findings

RULE = "cut-off-title"
MAIN = "How Bakers Keep a Starter Alive Through Winter"
REST = "Notes From Eleven Kitchens Where the Heating Is Off at Night"


def test_moves_the_second_half_to_an_empty_subtitle():
    (finding,) = findings(RULE, title=f"{MAIN}: {REST}")
    assert f"Keep “{MAIN}”, and make “{REST}” the subtitle" in finding.message


def test_does_not_overwrite_a_subtitle():
    (finding,) = findings(RULE, title=f"{MAIN}: {REST}", subtitle="Mine")
    assert "Shorten it" in finding.message


def test_proposes_no_wording_where_the_cut_takes_judgement():
    (finding,) = findings(RULE, title=f"{MAIN} and {REST}")
    assert "Shorten it" in finding.message


def test_does_not_flag_a_title_that_fits():
    assert not findings(RULE, title=REST)
