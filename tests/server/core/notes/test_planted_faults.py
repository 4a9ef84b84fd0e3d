import json
from pathlib import Path

import pytest

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.review import review

CASES = Path(__file__).parents[3] / "cases" / "drafts" / "notes.jsonl"
RULES_OF_A_KIND = {
    "filler": {"wordy-phrase", "stacked-hedges"},
    "machine-prose": {"stock-phrasing"},
}


@pytest.mark.parametrize(
    "case", [*map(json.loads, CASES.read_bytes().splitlines())], ids=lambda case: case["name"]
)
def test_each_planted_fault_has_its_note_and_nothing_else_has_one(case):
    hints = review(Document.read(Draft.model_validate(case)), Evidence()).hints
    for fault in case["faults"]:
        rules = RULES_OF_A_KIND.get(fault["kind"], {fault["kind"]})
        assert any(fault["quote"] in hint.quote for hint in hints if hint.id in rules), fault
    assert len(hints) == len(case["faults"])
