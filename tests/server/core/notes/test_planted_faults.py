import json
from pathlib import Path

import pytest

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.review import review

CASES = Path(__file__).parents[3] / "cases" / "drafts" / "notes.jsonl"
# In real stories, a rule for these is wrong too often.
WITHOUT_A_RULE = {"repeated-opening", "undefined-acronym", "unsourced-figure"}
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


ROUGH = CASES.with_name("rough.jsonl")
THE_PIECE = {"slow-opening", "weak-ending", "digression"}


def notes_on_the_piece(title, body):
    hints = review(Document.read(Draft(title=title, body=body)), Evidence()).hints
    return {hint.id: hint.quote for hint in hints if hint.id in THE_PIECE}


def test_most_faults_of_a_piece_are_marked_in_their_place_and_none_once_it_is_finished():
    planted = found = 0
    for case in map(json.loads, ROUGH.read_bytes().splitlines()):
        faults = {each["kind"]: each for each in case["faults"] if each["kind"] in THE_PIECE}
        notes = notes_on_the_piece(case["title"], case["body"])
        for kind, quote in notes.items():
            assert faults[kind].get("starts_at", faults[kind]["quote"])[:20] in quote
        assert not notes_on_the_piece(case["title"], case["finished"])
        planted, found = planted + len(faults), found + len(notes)
    assert found >= 0.75 * planted
