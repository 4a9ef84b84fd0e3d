"""The folder and its answers were written by the release that had format 1. Never rewrite them."""

import json
from pathlib import Path

import pytest

from viral_or_nah.core.chance.model import load_model
from viral_or_nah.core.draft import parse_draft
from viral_or_nah.core.scoring import score

FOLDER = Path(__file__).with_name("format1")
ANSWERS = FOLDER.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def stored():
    return load_model(FOLDER)


@pytest.mark.parametrize("answer", list(map(json.loads, ANSWERS)))
def test_it_gives_the_chances_that_it_always_gave(stored, answer):
    report = score(parse_draft(answer["draft"]), stored)
    assert report.probability == pytest.approx(answer["probability"], abs=1e-4)
    assert (report.percentile, report.tier) == (answer["percentile"], answer["tier"])
    assert report.claps.model_dump() == answer["claps"]
    assert report.wording_percentile is None


def test_a_short_poem_keeps_the_chance_of_its_length(stored):
    poem, prose = (
        score(parse_draft({"title": "Gardens", "subtitle": label, "minutes": 1}), stored)
        for label in ("A poem", "A qzqzq")
    )
    assert (poem.genre, poem.probability) == ("poem", prose.probability)


def test_it_says_what_its_chance_is_made_from(stored):
    assert stored.about.made_from == ("title", "subtitle", "length", "images", "body")
