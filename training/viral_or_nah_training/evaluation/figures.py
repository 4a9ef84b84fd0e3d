"""The kinds of figure that every part of the evaluation reports."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.stats import binomtest

from viral_or_nah.core.chance.about import Accuracy
from viral_or_nah.core.record import Record
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.reporting import Estimate, bootstrap, paired_difference
from viral_or_nah_training.reporting.intervals import Metric

FEWEST_WRITERS = 10


class Comparison(Record):
    count: int
    ours: Estimate
    baseline: Estimate
    gain: Estimate


class Bin(Record):
    promised: float
    observed: Estimate


class Reliability(Record):
    stories: int
    error: Estimate
    bins: tuple[Bin, ...]


@dataclass(frozen=True)
class Judge:
    """Measures with intervals from resampling whole writers, whose stories fare alike."""

    stories: pd.DataFrame
    resamples: int

    def where(self, chosen: "pd.Series[bool]") -> "Judge":
        return Judge(self.stories[chosen.fillna(False)], self.resamples)

    def estimate(self, metric: Metric, *columns: ArrayLike) -> Estimate:
        return bootstrap(metric, *columns, groups=self._writers(), resamples=self.resamples)

    def gain(
        self, metric: Metric, truth: ArrayLike, ours: ArrayLike, baseline: ArrayLike
    ) -> Estimate:
        return paired_difference(
            metric, truth, ours, baseline, groups=self._writers(), resamples=self.resamples
        )

    def compare(
        self, metric: Metric, truth: ArrayLike, ours: ArrayLike, baseline: ArrayLike
    ) -> Comparison:
        return Comparison(
            count=len(self.stories),
            ours=self.estimate(metric, truth, ours),
            baseline=self.estimate(metric, truth, baseline),
            gain=self.gain(metric, truth, ours, baseline),
        )

    def compare_means(self, ours: ArrayLike, baseline: ArrayLike) -> Comparison:
        return self.compare(lambda _, values: metrics.mean(values), ours, ours, baseline)

    def reliability(self, bins: int = 10) -> Reliability:
        viral, promised = self.stories.viral.to_numpy(bool), self.stories.probability.to_numpy()
        return Reliability(
            stories=len(viral),
            error=self.estimate(metrics.calibration_error, viral, promised),
            bins=tuple(
                Bin(promised=promised[rows].mean(), observed=share(viral[rows]))
                for rows in metrics.equal_bins(promised, bins)
            ),
        )

    def _writers(self) -> ArrayLike:
        writers = self.stories.writer.astype(object).fillna(self.stories.id)
        # With a handful of writers, the splits were by story too.
        return writers if writers.nunique() >= FEWEST_WRITERS else self.stories.id


def share(flags: ArrayLike) -> Estimate:
    """With Wilson's interval."""
    result = binomtest(int(np.count_nonzero(flags)), int(np.size(flags)))
    low, high = result.proportion_ci(method="wilson")
    return Estimate(value=result.statistic, low=low, high=high)


def headline_accuracy(stories: pd.DataFrame) -> Accuracy:
    """The few figures that the product quotes."""
    viral, scores = stories.viral.to_numpy(bool), stories.score.to_numpy()
    rates = stories.viral.groupby(stories.tier).mean()
    wins = metrics.wins_by_writer(metrics.same_writer_pairs(stories, ["score"])).score
    return Accuracy(
        stories=stories.id.nunique(),
        auc=round(metrics.auc(viral, scores), 3),
        spearman=round(metrics.spearman(stories["rank"].to_numpy(), scores), 3),
        viral_rate=rates.round(3).to_dict(),
        top_5_of_50=round(metrics.top_5_of_50(viral, scores), 2),
        same_writer=round(wins.mean(), 3) if len(wins) >= FEWEST_WRITERS else None,
    )
