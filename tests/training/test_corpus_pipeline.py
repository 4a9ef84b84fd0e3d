"""The shipped model's recipe at a tiny size, on a sample of the real corpus."""

import re
from dataclasses import replace
from unittest import mock

import pytest

from tests.training.made_up import TINY
from viral_or_nah_training import pipeline
from viral_or_nah_training.evaluation.document import model_card
from viral_or_nah_training.evaluation.results import Results
from viral_or_nah_training.evaluation.unseen import UNSEEN_SOURCES, withheld
from viral_or_nah_training.reporting import to_markdown


def test_the_first_stage_meets_no_unseen_source_nor_its_writers(corpus):
    stories = corpus.stories
    known, unseen = stories[~withheld(stories)], stories[stories.source.isin(UNSEEN_SOURCES)]
    assert len(known) > len(stories) / 2
    assert not known.source.isin(UNSEEN_SOURCES).any()
    assert not known.writer.isin(unseen.writer.dropna()).any()


@pytest.fixture(scope="module")
def shallow(minilm_weights):
    """The common base, and one block to tune."""
    return {n: w for n, w in minilm_weights.items() if not re.search(r"layer\.[3-5]", n)}


def test_one_run_gives_a_model_and_every_section_of_its_card(corpus, shared, shallow):
    sample = replace(corpus, stories=corpus.stories.sample(3000, random_state=0))
    recipe = replace(TINY, epochs=1)
    with mock.patch.object(pipeline, "published_weights", return_value=shallow):
        manifest = pipeline.train_on_corpus(sample, shared / "data", recipe, print).manifest

    results = Results.model_validate(manifest.metrics)
    assert results.familiar.rankings["This model"].spearman.low > 0
    assert tuple(results.unseen.topics) == UNSEEN_SOURCES
    assert manifest.data_hashes == sample.hashes
    card = to_markdown(model_card(manifest))
    for heading in ("Unseen time and topic", "Calibration", "Claps", "Common models", "Limits"):
        assert f"## {heading}\n" in card
