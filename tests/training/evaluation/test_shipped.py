"""The shipped model's stored figures are those that its weights give on real test stories."""

import pytest

from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah_training.evaluation.metrics import spearman
from viral_or_nah_training.evaluation.results import Results
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.examples import Examples

SOURCE = "cards/tags-2016-2020"


def test_the_quoted_accuracy_is_reproduced(corpus):
    folder, stories = ModelFolder.read(), corpus.stories
    test = Examples.of(stories[(stories.split == "test") & (stories.source == SOURCE)])
    rated = Scorer.of(folder).rate(test)
    quoted = Results.model_validate(folder.manifest.metrics).familiar.by_source[SOURCE]
    assert spearman(rated["rank"], rated.score) == pytest.approx(quoted.ours.value, abs=2e-3)
    assert quoted.ours.value > quoted.baseline.value
