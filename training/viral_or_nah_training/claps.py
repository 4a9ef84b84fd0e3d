"""Fit the clap forecast and the audience, on held-out stories from even-handed samples."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit
from sklearn.linear_model import QuantileRegressor

from viral_or_nah.core.chance.claps import (
    AT_ITS_WORD,
    TAIL,
    ClapForecast,
    Quantiles,
    clap_terms,
    round_claps,
)
from viral_or_nah.core.report import BASE_RATE
from viral_or_nah.jobs.statistics.audience import LATEST

_FEWEST_EARLIER = 3
_FEWEST_WITH_HISTORY = 200
_LEEWAY = 0.4
"""How far each of the audience's weights is expected to lie from what the clap range implies."""


def usual_claps(stories: pd.DataFrame) -> "pd.Series[float]":
    """What each story's writer could have told us: the median of their latest earlier stories."""
    dated = stories.dropna(subset=["writer", "date"]).sort_values(["date", "id"])
    earlier = dated.claps.groupby(dated.writer).shift().groupby(dated.writer)
    usual = earlier.rolling(LATEST, min_periods=_FEWEST_EARLIER).median().droplevel(0)
    return usual.reindex(stories.index)


def with_known_audience(stories: pd.DataFrame) -> pd.DataFrame:
    """Those that have `usual` claps, from samples that did not favour popular stories."""
    return stories.assign(usual=usual_claps(stories))[stories.whole_archive].dropna(subset="usual")


def fit_claps(held_out: pd.DataFrame, fallback: Quantiles | None) -> ClapForecast:
    """`held_out` is calibrated. `fallback` serves where too few writers have a history."""
    stories, known = held_out[held_out.whole_archive], with_known_audience(held_out)
    placed = stories.in_publication.fillna(False)
    enough = len(known) >= _FEWEST_WITH_HISTORY
    forecast = ClapForecast(
        any_writer=_fit_any_writer(stories),
        known_writer=fallback if fallback and not enough else _fit_known_writer(known),
        viral_self_published=_viral_claps(stories, ~placed),
        viral_in_publication=_viral_claps(stories, placed),
    )
    return with_audience(forecast, held_out)


def with_audience(forecast: ClapForecast, held_out: pd.DataFrame) -> ClapForecast:
    """Logistic regression, pulled towards the range's own word so that the two agree.

    A writer's stories fare alike, so the evidence weighs as much as the writers are many.
    """
    stories = with_known_audience(held_out)
    if stories.empty:
        return forecast
    placed = stories.in_publication.fillna(False)
    terms = np.array(list(map(forecast.chance_terms, stories.probability, placed, stories.usual)))
    signs, writers = np.where(stories.viral, 1, -1), stories.writer.nunique()

    def loss(weights: NDArray[np.float64]) -> float:
        pull = np.square((weights - AT_ITS_WORD) / _LEEWAY).sum() / 2
        return float(pull - writers * log_expit(signs * (terms @ weights)).mean())

    weights = minimize(loss, AT_ITS_WORD).x.round(3).tolist()
    return forecast.model_copy(update={"audience": tuple(weights)})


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
        for quantile in (TAIL, 0.5, 1 - TAIL)
    )
    return [model.fit(terms, logs).coef_.round(5).tolist() for model in models]


def _quantiles(weights: list[list[float]]) -> Quantiles:
    low, median, high = map(tuple, weights)
    return Quantiles(low=low, median=median, high=high)


def _viral_claps(stories: pd.DataFrame, placed: "pd.Series[bool]") -> int:
    claps = stories.claps[placed] if placed.any() else stories.claps
    return round_claps(float(claps.quantile(1 - BASE_RATE)))
