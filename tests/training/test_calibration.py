import numpy as np
import pandas as pd
import pytest

from viral_or_nah.core.chance.claps import AT_ITS_WORD
from viral_or_nah_training.calibration import calibrate, fit_calibration
from viral_or_nah_training.claps import fit_claps, usual_claps
from viral_or_nah_training.evaluation.claps import judge_claps
from viral_or_nah_training.evaluation.figures import Judge
from viral_or_nah_training.evaluation.metrics import calibration_error


def made_up(seed, count=4000):
    """Scores that foretell a little, and that run higher in publications."""
    random = np.random.default_rng(seed)
    merit, placed = random.normal(size=count), random.random(count) < 0.5
    outcome = 0.4 * merit + random.normal(size=count)
    writers = random.integers(100, size=count)
    stories = pd.DataFrame(
        {
            "id": range(count),
            "viral": outcome > np.quantile(outcome, 0.9),
            "in_publication": pd.array(placed, "boolean"),
            "claps": np.exp(3 + outcome + writers / 25).round(),
            "writer": writers,
            "date": pd.date_range("2020-01-01", periods=count, freq="h"),
            "whole_archive": True,
        }
    )
    return stories, (merit + placed).astype("float32")


@pytest.fixture(scope="module")
def calibration():
    return fit_calibration(*made_up(0))


@pytest.fixture(scope="module")
def fresh(calibration):
    return calibrate(calibration, *made_up(1))


@pytest.mark.parametrize("placed", [False, True])
def test_probabilities_come_true_on_fresh_stories_in_each_placement(fresh, placed):
    stories = fresh[fresh.in_publication == placed]
    assert stories.probability.mean() == pytest.approx(0.1, abs=0.01)
    assert stories.probability.std() > 0.03
    assert calibration_error(stories.viral.to_numpy(), stories.probability.to_numpy()) < 0.03
    assert (stories.percentile < 40).mean() == pytest.approx(0.4, abs=0.04)


def test_a_score_past_all_others_is_promised_no_more_than_the_best(calibration, fresh):
    curve = calibration.in_publication
    assert curve.probability(1000) == curve.probability(10) < 0.6


def test_scores_that_point_the_wrong_way_give_the_base_rate():
    stories, scores = made_up(0)
    backwards = calibrate(fit_calibration(stories, -scores), stories, -scores)
    assert backwards.probability.to_numpy() == pytest.approx(0.1, abs=0.01)


def test_usual_claps_come_only_from_a_writers_earlier_stories():
    stories = made_up(0, 5)[0].assign(writer=[1, 1, 1, 1, 2], claps=[10, 30, 20, 900, 5])
    assert usual_claps(stories).fillna(-1).tolist() == [-1, -1, -1, 20, -1]


@pytest.mark.parametrize("knows_writer", [False, True])
def test_the_clap_range_holds_about_four_in_five(calibration, fresh, knows_writer):
    forecast = fit_claps(calibrate(calibration, *made_up(0, 1500)), fallback=None)
    stories = fresh.assign(usual=usual_claps(fresh)).dropna()
    held = []
    for story in stories.itertuples():
        usual = story.usual if knows_writer else None
        claps = forecast.claps(story.percentile, story.in_publication, usual)
        held.append(claps.low <= story.claps <= claps.high)
    assert 0.73 < np.mean(held) < 0.85


def test_the_audience_is_fitted_to_the_table_and_comes_true_on_fresh_stories(calibration, fresh):
    def by_claps(stories):
        return stories.assign(viral=stories.claps > stories.claps.quantile(0.9))

    forecast = fit_claps(by_claps(calibrate(calibration, *made_up(0, 1500))), fallback=None)
    figures = judge_claps(forecast, Judge(by_claps(fresh), resamples=20)).audience
    assert forecast.audience != AT_ITS_WORD
    assert figures.auc.gain.low > 0.1
    assert all(abs(fifth.promised - fifth.observed.value) < 0.07 for fifth in figures.fifths)
