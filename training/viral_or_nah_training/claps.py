"""Fit the clap forecast, on held-out stories from samples that did not favour popular ones."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import QuantileRegressor

from viral_or_nah.core.chance.claps import ClapForecast, Quantiles, clap_terms, round_claps
from viral_or_nah.core.report import BASE_RATE
from viral_or_nah.jobs.statistics.usual_claps import LATEST

_FEWEST_EARLIER = 3
_FEWEST_WITH_HISTORY = 200
_TAIL = 0.12
"""A little over a tenth: many stories get exactly no claps, and a range from 0 holds them all."""


def usual_claps(stories: pd.DataFrame) -> "pd.Series[float]":
    """What each story's writer could have told us: the median of their latest earlier stories."""
    dated = stories.dropna(subset=["writer", "date"]).sort_values(["date", "id"])
    earlier = dated.claps.groupby(dated.writer).shift().groupby(dated.writer)
    usual = earlier.rolling(LATEST, min_periods=_FEWEST_EARLIER).median().droplevel(0)
    return usual.reindex(stories.index)


def fit_claps(held_out: pd.DataFrame, fallback: Quantiles | None) -> ClapForecast:
    """`held_out` has percentiles. `fallback` serves where too few writers have a history."""
    stories = held_out.assign(usual=usual_claps(held_out))[held_out.whole_archive]
    placed = stories.in_publication.fillna(False)
    known = stories.dropna(subset="usual")
    enough = len(known) >= _FEWEST_WITH_HISTORY
    return ClapForecast(
        any_writer=_fit_any_writer(stories),
        known_writer=fallback if fallback and not enough else _fit_known_writer(known),
        viral_self_published=_viral_claps(stories, ~placed),
        viral_in_publication=_viral_claps(stories, placed),
    )


def _terms(stories: pd.DataFrame, usual: Iterable[float | None]) -> NDArray[np.float64]:
    placed = stories.in_publication.fillna(False)
    placed &= placed.nunique() > 1  # a placement that never varies gets no weight
    return np.array(list(map(clap_terms, stories.percentile, placed, usual)), float)


def _fit_any_writer(stories: pd.DataFrame) -> Quantiles:
    terms = _terms(stories, repeat(None))
    return _quantiles(_fit(terms, np.log1p(stories.claps.to_numpy(float))))


def _fit_known_writer(stories: pd.DataFrame) -> Quantiles:
    """Claps stay in proportion to the usual ones, however large: the last weight is fixed at 1."""
    terms = _terms(stories, stories.usual)
    surprises = np.log1p(stories.claps.to_numpy(float)) - terms[:, -1]
    return _quantiles([[*weights, 1] for weights in _fit(terms[:, :-1], surprises)])


def _fit(terms: NDArray[np.float64], logs: NDArray[np.float64]) -> list[list[float]]:
    models = (
        QuantileRegressor(quantile=quantile, alpha=1e-4, fit_intercept=False)
        for quantile in (_TAIL, 0.5, 1 - _TAIL)
    )
    return [model.fit(terms, logs).coef_.round(5).tolist() for model in models]


def _quantiles(weights: list[list[float]]) -> Quantiles:
    low, median, high = map(tuple, weights)
    return Quantiles(low=low, median=median, high=high)


def _viral_claps(stories: pd.DataFrame, placed: "pd.Series[bool]") -> int:
    claps = stories.claps[placed] if placed.any() else stories.claps
    return round_claps(float(claps.quantile(1 - BASE_RATE)))
