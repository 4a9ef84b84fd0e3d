import numpy as np
import pandas as pd

from viral_or_nah_training.corpus.cohorts import name_cohorts, rank_in_cohorts


def cards(*groups):
    rows = [(placed, period) for count, placed, period in groups for _ in range(count)]
    table = pd.DataFrame(rows, columns=["in_publication", "period"])
    return table.assign(archive="tins", long_period=table.period.str[:4])


def test_small_quarters_join_their_year_and_what_is_still_small_has_no_cohort():
    stories = cards(
        (80, True, "2019Q1"), (40, True, "2019Q2"), (40, True, "2019Q3"), (79, False, "2019Q1")
    )
    assert name_cohorts(stories).value_counts().to_dict() == {
        "tins, in a publication, 2019Q1": 80,
        "tins, in a publication, 2019": 80,
    }


def test_each_cohort_has_its_own_top_tenth_and_ties_share_a_rank():
    claps = [0] * 50 + list(range(1, 51)) + list(range(1000, 1100))
    stories = pd.DataFrame({"claps": claps, "cohort": ["a"] * 100 + ["b"] * 100, "period": "2019"})
    ranked = rank_in_cohorts(stories.astype({"claps": float}))
    assert ranked.claps[ranked.viral].tolist() == [*range(41, 51), *range(1090, 1100)]
    assert set(ranked["rank"][ranked.claps == 0]) == {0.25}


def test_a_cohort_of_many_years_does_not_favour_the_years_of_many_claps():
    growth = np.linspace(0, 6, 600)
    claps = np.exp(growth + np.random.default_rng(0).normal(size=600))
    dates = pd.date_range("2016-01-01", periods=600, freq="2D")
    stories = pd.DataFrame({"claps": claps, "date": dates, "cohort": "a", "period": ""})
    assert stories.claps.rank().corr(pd.Series(growth)) > 0.8
    assert abs(rank_in_cohorts(stories)["rank"].corr(pd.Series(growth))) < 0.1
