import numpy as np
import pytest

from tests.training.clicks.experiments import NO_WINNERS, arms, experiment_id
from viral_or_nah.jobs.titles.clicks import click_appeal, load_clicks
from viral_or_nah_training.clicks import click_table, evaluate_clicks
from viral_or_nah_training.clicks.accuracy import judge_clicks
from viral_or_nah_training.clicks.fitting import fit_clicks
from viral_or_nah_training.clicks.pairs import make_pairs, split_pairs


def one_hot(words):
    return np.eye(len(words), dtype=np.float32)


@pytest.fixture(scope="module")
def pairs():
    """Cake draws 1.2 times the clicks of loaf, with the noise of a real test."""
    random = np.random.default_rng(0)
    rows = [
        (experiment_id(nth), "x", f"{start} {food} from baker{nth}", random.poisson(clicks))
        for nth in range(400)
        for start, (food, clicks) in zip(
            random.permutation(["One", "The"]), [("cake", 120), ("loaf", 100)], strict=True
        )
    ]
    return split_pairs(make_pairs(arms(*rows), NO_WINNERS))


@pytest.fixture(scope="module")
def trained(pairs):
    return fit_clicks(pairs[0], one_hot, seed=0)


def test_appeal_comes_out_on_the_scale_of_click_rates(trained):
    cake, loaf = click_appeal(trained.scores(["The cake from Oslo", "The loaf from Oslo"]))
    assert cake / loaf == pytest.approx(1.2, abs=0.03)
    assert 0 < trained.facts.close_gap < np.log(1.2)


def test_no_word_from_fewer_than_three_headlines_is_stored(trained):
    assert "cake" in trained.weights
    assert not any("baker" in term for term in trained.weights)


def test_accuracy_is_judged_against_the_tests_own_winners(trained, pairs):
    training, test = pairs
    accuracy = judge_clicks(trained, training, test.assign(z=-test.z))
    assert accuracy.clear_pairs.model.value == 0
    assert accuracy.clear_pairs.pairs < accuracy.all_pairs.pairs
    assert click_table(accuracy)[1].rows[1][2].startswith("0.0%")


def test_the_shipped_model_beats_chance_and_does_better_on_pairs_that_it_calls(model, shared):
    accuracy = evaluate_clicks(load_clicks(), shared / "data")
    assert accuracy.all_pairs.model.low > 0.57
    assert accuracy.called_pairs.model.value > accuracy.all_pairs.model.high
