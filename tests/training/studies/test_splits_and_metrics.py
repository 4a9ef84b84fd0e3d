import numpy as np
import pytest
from sklearn import metrics as reference

from viral_or_nah_training.studies import metrics
from viral_or_nah_training.studies.splits import random_split, time_split

TRUTH = np.repeat([0, 1, 2], [10, 60, 30])


def test_a_random_split_keeps_class_shares_and_uses_each_row_once():
    split = random_split(TRUTH, seed=0)
    assert np.bincount(TRUTH[split.test]).tolist() == [2, 12, 6]
    assert sorted([*split.train, *split.test]) == list(range(100))


def test_validation_rows_come_from_the_training_rows_alone():
    split = random_split(TRUTH, seed=0)
    tuning = random_split(TRUTH[split.train], seed=0).within(split.train)
    assert {*tuning.train, *tuning.test} == set(split.train)


def test_a_time_split_tests_on_later_days_only():
    days = np.random.default_rng(0).integers(30, size=500)
    split = time_split(days)
    assert days[split.train].max() < days[split.test].min()
    assert len(split.test) == pytest.approx(100, abs=25)


@pytest.mark.parametrize("lowest_predicted", [0, 1])
def test_the_measures_agree_with_scikit_learn(lowest_predicted):
    pair = TRUTH, np.random.default_rng(0).integers(lowest_predicted, 3, size=100)
    assert metrics.confusion(*pair).tolist() == reference.confusion_matrix(*pair).tolist()
    assert metrics.accuracy(*pair) == reference.accuracy_score(*pair)
    assert metrics.recall(*pair, label=2) == reference.recall_score(*pair, average=None)[2]
    assert metrics.weighted_f1(*pair) == pytest.approx(
        reference.f1_score(*pair, average="weighted")
    )
    assert metrics.rmse(*pair) == pytest.approx(reference.root_mean_squared_error(*pair))
