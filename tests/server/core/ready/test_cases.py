"""Every labelled draft that the checks were built on: each fault by its own check."""

from functools import cache

import pytest

from benchmarks.cases import planted_drafts, whole_drafts
from tests.server.core.drafts import supporting
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.review import review

CHECKS_OF_FAULT = {
    "bait": {"clickbait", "clickbait-subtitle"},
    "mentions": {"mass-mentions"},
    "mismatch": {"off-topic-title"},
    "placeholder": {"placeholder"},
    "residue": {"chatbot-leftover"},
    "salad": {"word-salad"},
    "scam": {"sales-pitch"},
    "selling": {"affiliate-link", "sales-pitch"},
    "stuffing": {"stuffed-title", "jumbled-title"},
}
WHOLE = list(whole_drafts())
PLANTED = list(planted_drafts("planted"))


@cache
def objections(case):
    hints = review(Document.read(case.draft), supporting()).hints
    return [hint for hint in hints if hint.group == "ready"]


def is_stopped(case):
    return any(hint.blocking for hint in objections(case))


def is_found(case):
    return any(hint.id in CHECKS_OF_FAULT[case.fault] for hint in objections(case))


@pytest.mark.parametrize("case", WHOLE, ids=lambda case: case.name)
def test_a_whole_draft_is_stopped_for_its_fault_and_a_sound_one_is_left_alone(case):
    assert is_stopped(case) and is_found(case) if case.fault else not objections(case)


@pytest.mark.parametrize("fault", CHECKS_OF_FAULT)
def test_nine_in_ten_planted_faults_are_stopped_or_questioned(fault):
    cases = [case for case in PLANTED if case.fault == fault]
    missed = [case.name for case in cases if not is_found(case)]
    assert len(missed) <= len(cases) / 10, missed


def test_most_planted_faults_are_stopped():
    stopped = [is_stopped(case) for case in PLANTED if case.fault]
    assert sum(stopped) >= 0.7 * len(stopped)


def test_no_look_alike_is_stopped_and_few_are_questioned():
    sound = [case for case in PLANTED if not case.fault]
    assert not [case.name for case in sound if is_stopped(case)]
    questioned = [case.name for case in sound if objections(case)]
    assert len(questioned) <= len(sound) / 8, questioned


def test_a_question_is_worded_as_one_and_a_stop_is_not():
    for hint in (hint for case in PLANTED for hint in objections(case)):
        assert hint.quote or hint.block is not None
        assert hint.evidence
        assert hint.blocking != hint.message.startswith(("Is ", "Do ", "Does ", "Can ", "Was "))
