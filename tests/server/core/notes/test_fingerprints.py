from tests.server.core.drafts import findings


def fingerprints(rule_id, *blocks, **fields):
    return [hint.fingerprint for hint in findings(rule_id, *blocks, **fields)]


def test_findings_that_look_alike_are_told_apart():
    alike = fingerprints("placeholder", "It cost TK. It took TK or TK days.", "It cost TK.")
    assert len(set(alike)) == 4


def test_a_finding_is_still_known_after_the_one_before_it_is_mended():
    _, before = fingerprints("placeholder", "It cost TK. It took TK days.")
    assert fingerprints("placeholder", "A new opening.", "It cost £4. It took TK days.") == [before]


def test_a_finding_overruled_in_one_title_is_new_in_another():
    one, other = (fingerprints("vague-title", title=t) for t in ("Some Thoughts", "More Thoughts"))
    assert one != other
