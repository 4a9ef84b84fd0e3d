"""How often the clap range holds, and how far off its median is."""

import numpy as np
import pandas as pd

from viral_or_nah.core.chance.claps import ClapForecast
from viral_or_nah.core.record import Record
from viral_or_nah_training.claps import usual_claps
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.figures import Comparison, Judge
from viral_or_nah_training.reporting import Estimate

_FEWEST_WITH_HISTORY = 30


class Forecasts(Record):
    coverage: Estimate
    error: Comparison
    """Mean absolute error of log(1 + claps)."""


class ClapFigures(Record):
    any_writer: Forecasts
    """Beside the median claps of the story's placement."""
    known_writer: Forecasts | None
    """Beside the usual claps alone."""


def judge_claps(forecast: ClapForecast, judge: Judge) -> ClapFigures:
    stories = judge.stories.assign(
        usual=usual_claps(judge.stories), placed=judge.stories.in_publication.fillna(False)
    )
    everyone = Judge(stories, judge.resamples).where(stories.whole_archive)
    known = everyone.where(everyone.stories.usual.notna())
    typical = everyone.stories.claps.groupby(everyone.stories.placed).transform("median")
    return ClapFigures(
        any_writer=_judge(forecast, everyone, [None] * len(typical), typical),
        known_writer=_judge(forecast, known, list(known.stories.usual), known.stories.usual)
        if len(known.stories) >= _FEWEST_WITH_HISTORY
        else None,
    )


def _judge(
    forecast: ClapForecast, judge: Judge, usual: list[float | None], baseline: "pd.Series[float]"
) -> Forecasts:
    stories = judge.stories
    ranges = map(forecast.claps, stories.percentile, stories.placed, usual)
    low, median, high = np.array([(claps.low, claps.median, claps.high) for claps in ranges]).T
    claps = stories.claps.to_numpy(float)
    ours, theirs = (np.abs(np.log1p(guess) - np.log1p(claps)) for guess in (median, baseline))
    return Forecasts(
        coverage=judge.estimate(metrics.mean, (low <= claps) & (claps <= high)),
        error=judge.compare_means(ours, theirs),
    )
