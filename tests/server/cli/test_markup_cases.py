"""Markup that is easy to misread, each file with its right answer in `expected.jsonl`."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from viral_or_nah.cli import main

FILES = Path(__file__).parents[2] / "cases" / "markup"
LINES = (FILES / "expected.jsonl").read_text(encoding="utf-8").splitlines()
CASES = list(map(json.loads, LINES))


def von(command, name):
    result = CliRunner().invoke(main, [command, str(FILES / name), "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_gets_its_right_answer(case):
    answer = von(case["run"], case["file"])
    hints = {hint["id"]: hint for hint in answer.get("hints", ())}
    assert hints.keys() >= set(case.get("hints", ()))
    assert hints.keys().isdisjoint(case.get("no_hints", ()))
    for field in case.keys() & {"title", "ready"}:
        assert answer[field] == case[field]
    for hint, span in case.get("spans", {}).items():
        assert hints[hint]["span"] == span
    if "story_titles" in case:
        assert sorted(story["title"] for story in answer["stories"]) == sorted(case["story_titles"])
    if "same_as" in case:
        twin = von(case["run"], case["same_as"])
        for field in ("title", "words", "probability"):
            assert answer[field] == twin[field]
