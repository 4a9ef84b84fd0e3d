"""Fit the clap forecast, on held-out stories from samples that did not favour popular ones."""

import numpy as np
import pandas as pd
from sklearn.linear_model import QuantileRegressor

from viral_or_nah.history.usual_claps import LATEST
from viral_or_nah.model.claps import ClapForecast, Quantiles, clap_terms, round_claps
from viral_or_nah.report import BASE_RATE

_FEWEST_EARLIER = 3
_FEWEST_WITH_HISTORY = 200
_TAIL = 0.11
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
        any_writer=_fit_quantiles(stories.assign(usual=None)),
        known_writer=fallback if fallback and not enough else _fit_quantiles(known),
        viral_self_published=_viral_claps(stories, ~placed),
        viral_in_publication=_viral_claps(stories, placed),
    )


def _fit_quantiles(stories: pd.DataFrame) -> Quantiles:
    placed = stories.in_publication.fillna(False)
    terms = np.array(list(map(clap_terms, stories.percentile, placed, stories.usual)), float)
    # A placement that the stories never vary says nothing, and gets no weight.
    terms[:, 2] *= placed.nunique() > 1
    low, median, high = (
        QuantileRegressor(quantile=quantile, alpha=1e-4, fit_intercept=False)
        .fit(terms, np.log1p(stories.claps))
        .coef_.round(5)
        .tolist()
        for quantile in (_TAIL, 0.5, 1 - _TAIL)
    )
    return Quantiles(low=low, median=median, high=high)


def _viral_claps(stories: pd.DataFrame, placed: "pd.Series[bool]") -> int:
    claps = stories.claps[placed] if placed.any() else stories.claps
    return round_claps(claps.quantile(1 - BASE_RATE))
