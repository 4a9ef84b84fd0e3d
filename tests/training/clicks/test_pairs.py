import pandas as pd
import pytest

from tests.training.clicks.experiments import NO_WINNERS, arms, experiment_id
from viral_or_nah_training.clicks.pairs import make_pairs, split_pairs

TEST = experiment_id(1)


def winners(*rows):
    return pd.DataFrame(rows, columns=NO_WINNERS.columns)


def test_headlines_are_paired_only_within_one_test_and_one_image():
    rows = arms(
        (TEST, "x", "B", 50),
        (TEST, "x", "A", 100),
        (TEST, "y", "C", 9),
        (experiment_id(2), "x", "D", 9),
    )
    (pair,) = make_pairs(rows, NO_WINNERS).itertuples()
    assert (pair.first, pair.second, pair.z) == ("A", "B", pytest.approx(4.11, abs=0.01))


def test_tests_from_when_randomisation_failed_are_left_out():
    failed = experiment_id(1, "2013-09-01")
    assert make_pairs(arms((failed, "x", "A", 100), (failed, "x", "B", 50)), NO_WINNERS).empty


def test_a_winner_keeps_its_side_and_gives_way_to_counts():
    known = arms((TEST, "x", "A", 100), (TEST, "x", "B", 50))
    pairs = make_pairs(known, winners((TEST, "x", "B", "A", 2), (TEST, "x", "D", "C", 1)))
    assert pairs["first"].tolist() == ["A", "C"]
    assert (pairs.z > 0).tolist() == [True, False]
    assert pairs.log_ratio.notna().tolist() == [True, False]


def test_no_test_pair_lacks_counts_or_shares_a_headline_with_training():
    rows = [
        (experiment_id(nth), "x", headline, clicks)
        for nth in range(200)
        for headline, clicks in [(f"A {nth}", 100), (f"B {nth}" if nth % 3 else "Again", 50)]
    ]
    easy = winners(*[(experiment_id(nth), "x", f"C {nth}", f"D {nth}", 1) for nth in range(200)])
    training, test = split_pairs(make_pairs(arms(*rows), easy))
    assert len(test) > 5
    assert test.second.str.startswith("B").all()
    assert set(test.test).isdisjoint(training.test)
