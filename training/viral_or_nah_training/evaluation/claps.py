"""How often the clap range holds, and how true the chance is once the audience is known."""

import numpy as np
import pandas as pd

from viral_or_nah.core.chance.claps import ClapForecast
from viral_or_nah.core.record import Record
from viral_or_nah_training.claps import with_known_audience
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.figures import Comparison, Judge, share
from viral_or_nah_training.reporting import Estimate

_FEWEST_WITH_HISTORY = 30


class Forecasts(Record):
    coverage: Estimate
    error: Comparison
    """Mean absolute error of log(1 + claps)."""


class Fifth(Record):
    usual_claps: float
    promised: float
    by_draft_alone: float
    observed: Estimate


class AudienceFigures(Record):
    """Beside the chance with the audience unknown."""

    auc: Comparison
    brier: Comparison
    fifths: tuple[Fifth, ...]


class ClapFigures(Record):
    any_writer: Forecasts
    """Beside the median claps of the story's placement."""
    known_writer: Forecasts | None
    """Beside the usual claps alone."""
    audience: AudienceFigures | None = None


def judge_claps(forecast: ClapForecast, judge: Judge) -> ClapFigures:
    stories = judge.stories.assign(placed=judge.stories.in_publication.fillna(False))
    everyone = Judge(stories, judge.resamples).where(stories.whole_archive)
    typical = everyone.stories.claps.groupby(everyone.stories.placed).transform("median")
    any_writer = _judge(forecast, everyone, [None] * len(typical), typical)
    known = Judge(with_known_audience(stories), judge.resamples)
    if len(known.stories) < _FEWEST_WITH_HISTORY:
        return ClapFigures(any_writer=any_writer, known_writer=None)
    return ClapFigures(
        any_writer=any_writer,
        known_writer=_judge(forecast, known, list(known.stories.usual), known.stories.usual),
        audience=_judge_audience(forecast, known) if known.stories.viral.nunique() > 1 else None,
    )


def _judge_audience(forecast: ClapForecast, judge: Judge) -> AudienceFigures:
    stories = judge.stories
    viral, usual, alone = (stories[name].to_numpy() for name in ("viral", "usual", "probability"))
    chances = np.array(list(map(forecast.chance, alone, stories.placed, usual)))
    return AudienceFigures(
        auc=judge.compare(metrics.auc, viral, chances, alone),
        brier=judge.compare_means((chances - viral) ** 2, (alone - viral) ** 2),
        fifths=tuple(
            Fifth(
                usual_claps=np.median(usual[rows]),
                promised=chances[rows].mean(),
                by_draft_alone=alone[rows].mean(),
                observed=share(viral[rows]),
            )
            for rows in metrics.equal_bins(usual, 5)
        ),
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
