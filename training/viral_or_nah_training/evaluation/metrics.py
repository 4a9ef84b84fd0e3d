"""The measures themselves. Each takes the truth, then the predictions."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats

Values = NDArray[np.float64]
Flags = NDArray[np.bool_]


def auc(viral: Flags, scores: Values) -> float:
    """How often a viral story scores above one that was not."""
    hits, misses = np.count_nonzero(viral), np.count_nonzero(~viral)
    if not hits or not misses:
        return np.nan
    return float((stats.rankdata(scores)[viral].mean() - (hits + 1) / 2) / misses)


def spearman(ranks: Values, scores: Values) -> float:
    """Where `scores` has a column a seed, the seeds' mean. Scores that never vary get 0."""
    truth, ours = stats.rankdata(ranks), stats.rankdata(scores.reshape(len(ranks), -1), axis=0)
    truth, ours = truth - truth.mean(), ours - ours.mean(axis=0)
    spread = np.linalg.norm(truth) * np.linalg.norm(ours, axis=0)
    return float(np.mean(truth @ ours / np.where(spread, spread, 1)))


def top_5_of_50(viral: Flags, scores: Values) -> float:
    """The viral stories to expect among the five best-scored of fifty drawn at random."""
    share_above = (stats.rankdata(-scores, method="ordinal") - 0.5) / len(scores)
    return float(50 * stats.binom.cdf(4, 49, share_above[viral]).sum() / len(scores))


def equal_bins(probabilities: Values, bins: int) -> list[NDArray[np.intp]]:
    return np.array_split(np.argsort(probabilities, kind="stable"), bins)


def calibration_error(viral: Flags, probabilities: Values) -> float:
    """The mean gap between promised and observed, over ten bins of equal count."""
    gaps = [(probabilities[rows] - viral[rows]).sum() for rows in equal_bins(probabilities, 10)]
    return float(np.abs(gaps).sum() / len(viral))


def wins_by_writer(stories: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    """For each writer, how often each column picks the better of two stories in one cohort."""
    known = stories.dropna(subset="writer")[["writer", "cohort", "rank", *columns]]
    pairs = known.merge(known, on=["writer", "cohort"], suffixes=("", "_loser"))
    pairs = pairs[pairs["rank"] > pairs.rank_loser]
    wins = {name: (np.sign(pairs[name] - pairs[f"{name}_loser"]) + 1) / 2 for name in columns}
    return pd.DataFrame(wins).groupby(pairs.writer).mean()


def mean(values: Values) -> float:
    return float(values.mean()) if len(values) else np.nan
