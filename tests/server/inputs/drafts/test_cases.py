"""Files as people save them, each with its right answer in `expected.jsonl`."""

import json
import re
from pathlib import Path

import pytest

from viral_or_nah.core.scoring import score
from viral_or_nah.inputs.drafts.outcomes import Failure, SourcedDraft
from viral_or_nah.inputs.drafts.reading import read_path

FILES = Path(__file__).parents[3] / "cases" / "files"
LINES = (FILES / "expected.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [case for case in map(json.loads, LINES) if case["run"] == "score"]


def cases(*keys):
    chosen = [case for case in CASES if not case.keys().isdisjoint(keys)]
    return pytest.mark.parametrize("case", chosen, ids=[case["file"] for case in chosen])


def drafts_in(name):
    found = list(read_path(FILES / name))
    assert all(isinstance(each, SourcedDraft) for each in found), found
    return [each.draft for each in found]


@cases("same_as")
def test_a_file_scores_as_its_clean_twin(case, model):
    def outcomes(name):
        reports = [(draft, score(draft, model)) for draft in drafts_in(name)]
        return [(draft.title, draft.subtitle, it.words, it.probability) for draft, it in reports]

    assert outcomes(case["file"]) == outcomes(case["same_as"])


@cases("title", "titles")
def test_every_title_is_found(case):
    titles = sorted(draft.title for draft in drafts_in(case["file"]))
    assert titles == case.get("titles", [case.get("title")])


@cases("words")
def test_words_are_counted(case, model):
    (draft,) = drafts_in(case["file"])
    assert score(draft, model).words == case["words"]


@cases("no_hints")
def test_what_a_story_has_is_not_asked_for(case, model):
    (draft,) = drafts_in(case["file"])
    assert {hint.id for hint in score(draft, model).hints}.isdisjoint(case["no_hints"])


@cases("refused")
def test_a_format_that_is_not_read_is_refused_by_name(case):
    (failure,) = read_path(FILES / case["file"])
    assert isinstance(failure, Failure)
    assert re.search(case["refused"], failure.message, re.IGNORECASE)
