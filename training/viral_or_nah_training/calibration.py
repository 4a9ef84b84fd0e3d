"""Fit the curves from score to probability, on stories that the network did not learn from."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from viral_or_nah.core.chance.calibration import PERCENTILES, Calibration, Curve, WordingScale
from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.report import BASE_RATE
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.length import fit_by_length, placed


def fit_calibration(stories: pd.DataFrame, scores: Floats, caution: float = 1) -> Calibration:
    weights = _log_odds_weights(_terms(scores, scores), stories.viral.to_numpy(bool))

    def curve(in_publication: bool) -> Curve:
        own = scores[placed(stories, in_publication)]
        knots = np.percentile(own, PERCENTILES.clip(0.2, 99.8))
        log_odds = np.maximum.accumulate(_terms(knots, scores) @ weights) * caution
        # A tenth of every cohort is viral by definition, which fixes each curve's level.
        at_stories = np.interp(own, knots, log_odds)
        level = brentq(lambda level: expit(at_stories + level).mean() - BASE_RATE, -30, 30)
        probabilities = expit(log_odds + level)
        return Curve(scores=knots.round(5).tolist(), probabilities=probabilities.round(5).tolist())

    return Calibration(self_published=curve(False), in_publication=curve(True))


def fit_wording_scale(examples: Examples, wording: Floats) -> WordingScale:
    typical = fit_by_length(examples, wording)
    leads = wording - np.array([typical.of(story) for story in examples.drafts])
    return WordingScale(typical=typical, leads=np.percentile(leads, PERCENTILES).round(5).tolist())


def calibrate(calibration: Calibration, stories: pd.DataFrame, scores: Floats) -> pd.DataFrame:
    """The stories with their score, probability and percentile."""
    within = stories.in_publication.to_numpy(bool, na_value=False)
    inside, outside = calibration.in_publication, calibration.self_published
    return stories.assign(
        score=scores,
        probability=np.where(within, inside.probability(scores), outside.probability(scores)),
        percentile=np.where(within, inside.percentile(scores), outside.percentile(scores)),
    )


def _terms(scores: Floats, among: Floats) -> NDArray[np.float64]:
    standard = (scores - among.mean()) / (among.std() or 1)
    return np.column_stack([standard, standard**2 / 4]).astype(np.float64)


def _log_odds_weights(terms: NDArray[np.float64], viral: NDArray[np.bool_]) -> NDArray[np.float64]:
    # The penalty is lost among thousands of stories, and keeps a curve from thirty nearly flat.
    weights: NDArray[np.float64] = LogisticRegression(C=0.1).fit(terms, viral).coef_[0]
    return weights
