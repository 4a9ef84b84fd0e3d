import json
from pathlib import Path

import pytest

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.review import review

CASES = Path(__file__).parents[3] / "cases" / "drafts" / "notes.jsonl"
# In real stories, a rule for these is wrong too often.
WITHOUT_A_RULE = {
    "repeated-opening",
    "slow-opening",
    "undefined-acronym",
    "unsourced-figure",
    "weak-ending",
}
RULES_OF_A_KIND = {
    "filler": {"wordy-phrase", "stacked-hedges"},
    "machine-prose": {"stock-phrasing"},
}


@pytest.mark.parametrize(
    "case", [*map(json.loads, CASES.read_bytes().splitlines())], ids=lambda case: case["name"]
)
def test_each_planted_fault_has_its_note_and_nothing_else_has_one(case):
    hints = review(Document.read(Draft.model_validate(case)), Evidence()).hints
    faults = [fault for fault in case["faults"] if fault["kind"] not in WITHOUT_A_RULE]
    for fault in faults:
        rules = RULES_OF_A_KIND.get(fault["kind"], {fault["kind"]})
        assert any(fault["quote"] in hint.quote for hint in hints if hint.id in rules), fault
    assert len(hints) == len(faults)


def slips_in(title, body):
    hints = review(Document.read(Draft(title=title, body=body)), Evidence()).hints
    return [hint.span for hint in hints if hint.group == "proofreading"]


def test_most_slips_of_a_rough_draft_are_marked_and_nothing_once_it_is_finished():
    planted = found = 0
    for case in map(json.loads, CASES.with_name("rough.jsonl").read_bytes().splitlines()):
        quotes = [fault["quote"] for fault in case["faults"] if fault["kind"] == "slip"]
        marked = [case["body"][slice(*span)] for span in slips_in(case["title"], case["body"])]
        assert all(any(words in quote for quote in quotes) for words in marked)
        assert not slips_in(case["title"], case["finished"])
        planted, found = planted + len(quotes), found + len(marked)
    assert found >= 0.6 * planted
