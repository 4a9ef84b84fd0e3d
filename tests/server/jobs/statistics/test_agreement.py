import random

import pytest
from scipy.stats import spearmanr

from viral_or_nah.jobs.statistics.audience import judge
from viral_or_nah.jobs.statistics.records import PastStory


def past(pairs):
    return [
        PastStory(title="", date=None, count=count, probability=probability, percentile=50)
        for probability, count in pairs
    ]


def test_too_few_stories_get_an_honest_word_and_no_figure():
    agreement, verdict, message = judge(past((n / 100, n) for n in range(19)), "claps")
    assert (agreement, verdict) == (None, "too_few")
    assert "19 stories" in message


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        (range(30), "better_than_chance"),
        (range(30, 0, -1), "worse_than_chance"),
        ([1, 2, 3, 2, 1] * 6, "unclear"),
        ([0] * 30, "unclear"),
    ],
)
def test_the_verdict_follows_the_interval(counts, verdict):
    assert judge(past((n / 100, count) for n, count in enumerate(counts)), "claps")[1] == verdict


def test_the_correlation_is_spearmans_with_ties():
    chance = random.Random(0)
    pairs = [(n // 3 / 100, n // 10 + chance.randrange(4)) for n in range(60)]
    agreement, *_ = judge(past(pairs), "claps")
    assert agreement.spearman == pytest.approx(spearmanr(pairs).statistic, abs=1e-3)
    assert agreement.low < agreement.spearman < agreement.high
