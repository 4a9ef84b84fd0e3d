import pytest

from tests.server.core.drafts import findings
from viral_or_nah.core.draft import Block


def fingerprints(rule_id, *blocks, **fields):
    return [hint.fingerprint for hint in findings(rule_id, *blocks, **fields)]


def test_findings_that_look_alike_are_told_apart():
    alike = fingerprints("placeholder", "It cost TK. It took TK or TK days.", "It cost TK.")
    assert len(set(alike)) == 4


def test_a_finding_is_still_known_after_the_one_before_it_is_mended():
    _, before = fingerprints("placeholder", "It cost TK. It took TK days.")
    assert fingerprints("placeholder", "A new opening.", "It cost £4. It took TK days.") == [before]


@pytest.mark.parametrize(
    "edited", ["Then the big pot cost TK pounds.", "The pot cost TK dollars, or so. It leaks."]
)
def test_a_finding_outlasts_edits_to_its_sentence(edited):
    (before,) = fingerprints("placeholder", "The pot cost TK pounds.")
    assert fingerprints("placeholder", edited) == [before]


def test_a_link_is_known_by_its_address_whatever_its_paragraph_says():
    one, other = (
        fingerprints("affiliate-link", Block(type="paragraph", text=text, addresses=(address,)))
        for text, address in [("A pot.", "https://amzn.to/1"), ("My pan.", "https://amzn.to/1")]
    )
    assert one == other != []


def test_a_finding_overruled_in_one_title_is_new_in_another():
    one, other = (fingerprints("placeholder", title=t) for t in ("TK Loaves", "TK Loaves a Day"))
    assert one != other


def test_the_fingerprint_that_earlier_releases_stored_is_still_given():
    (hint,) = findings("placeholder", "The pot cost TK pounds. It leaks.")
    assert hint.legacy_fingerprint == "5166f62c3f"


def test_a_finding_on_the_whole_story_answers_to_any_earlier_fingerprint():
    (hint,) = findings("sponsored", "This post is sponsored.")
    assert hint.legacy_fingerprint == ""
