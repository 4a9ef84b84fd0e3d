import numpy as np
import pytest

from viral_or_nah_training.reporting import Estimate, bootstrap, paired_difference

VALUES = np.random.default_rng(0).normal(size=400)


def width(estimate):
    return estimate.high - estimate.low


def test_interval_of_a_mean_matches_the_textbook_one():
    estimate = bootstrap(np.mean, VALUES)
    assert estimate.value == pytest.approx(VALUES.mean())
    assert width(estimate) == pytest.approx(2 * 1.96 * VALUES.std() / 20, rel=0.1)


def test_the_seed_alone_decides_the_interval():
    assert bootstrap(np.mean, VALUES) == bootstrap(np.mean, VALUES)
    assert bootstrap(np.mean, VALUES) != bootstrap(np.mean, VALUES, seed=1)


def test_copies_within_a_group_add_no_certainty():
    copies = np.repeat(VALUES, 9)
    writers = np.repeat([f"writer {number}" for number in range(400)], 9)
    alone = width(bootstrap(np.mean, VALUES))
    assert width(bootstrap(np.mean, copies, groups=writers)) == pytest.approx(alone, rel=0.1)
    assert width(bootstrap(np.mean, copies)) == pytest.approx(alone / 3, rel=0.15)


def test_resamples_with_no_answer_are_left_out():
    estimate = bootstrap(lambda values: 1.0 if values.any() else np.nan, [0, 0, 1])
    assert estimate == Estimate(value=1, low=1, high=1)


def test_pairing_finds_a_gain_far_smaller_than_the_noise():
    def error(truth, predicted):
        return np.abs(truth - predicted).mean()

    gain = paired_difference(error, np.zeros(400), VALUES * 0.99, VALUES)
    assert gain.high < 0
    assert gain.excludes(0)
    assert not gain.excludes(gain.value)


def test_an_estimate_formats_like_a_number():
    estimate = Estimate(value=0.613, low=0.602, high=0.624)
    assert f"{estimate:.1%}" == "61.3% (60.2% to 62.4%)"
    assert f"{estimate}" == "0.613 (0.602 to 0.624)"
