"""Every labelled draft that the checks were built on: each fault by its own check."""

import pytest

from benchmarks.ready_cases import planted_drafts, whole_drafts
from tests.server.core.drafts import supporting
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.review import review

CHECKS_OF_FAULT = {
    "bait": {"clickbait"},
    "mentions": {"mass-mentions"},
    "mismatch": {"off-topic-title"},
    "placeholder": {"placeholder"},
    "residue": {"chatbot-leftover"},
    "salad": {"word-salad"},
    "scam": {"sales-pitch"},
    "selling": {"affiliate-link", "sales-pitch"},
    "stuffing": {"stuffed-title"},
}
CASES = [*whole_drafts(), *planted_drafts("planted")]


def blocking(case):
    return [hint for hint in review(Document.read(case.draft), supporting()).hints if hint.blocking]


@pytest.mark.parametrize("case", [case for case in CASES if case.fault], ids=lambda case: case.name)
def test_a_faulty_draft_is_stopped_at_a_quoted_passage(case):
    hints = blocking(case)
    assert CHECKS_OF_FAULT[case.fault] & {hint.id for hint in hints}
    assert all(hint.quote and hint.evidence for hint in hints)


@pytest.mark.parametrize(
    "case", [case for case in CASES if not case.fault], ids=lambda case: case.name
)
def test_an_innocent_look_alike_is_ready(case):
    assert not blocking(case)
