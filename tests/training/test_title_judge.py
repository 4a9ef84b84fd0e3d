import pandas as pd

from tests.essay import BODY
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.jobs.titles.suggestions.ideas import find_ideas
from viral_or_nah.jobs.titles.suggestions.lines import read_lines
from viral_or_nah_training.corpus.lines import line_hash, unglued
from viral_or_nah_training.title_judge.examples import load_examples
from viral_or_nah_training.title_judge.fitting import fit_judge


def test_the_judge_learns_the_labels_and_passes_over_ideas_that_are_no_longer_made():
    lines = read_lines(Document.read(Draft(body=BODY)))
    ideas = find_ideas(lines)
    grades = {idea.text: 2 * (idea.kind == "heading") for idea in ideas} | {"A lost idea": 2}
    labels = pd.DataFrame(
        {"story": "bees", "idea": map(line_hash, grades), "grade": grades.values()}
    )
    stories = pd.DataFrame([{"id": "bees", "writer": "@keeper", "fold": 0, "body": BODY}])
    examples = load_examples(stories, labels)
    assert len(examples) == len(ideas)
    assert examples.kind[examples.full.map(fit_judge(examples).odds).idxmax()] == "heading"


def test_glued_paragraphs_are_parted_but_names_are_not():
    parted = unglued("Getting startedFirst, open YouTube.2. Save it")
    assert parted.split("\n\n") == ["Getting started", "First, open YouTube.", "2. Save it"]
