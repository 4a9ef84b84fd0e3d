"""Fit the click model, and put its scores on the scale of click rates."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from viral_or_nah.jobs.titles.clicks import ClickFacts, ClickModel
from viral_or_nah_training.clicks.pairs import folds, headlines, started
from viral_or_nah_training.clicks.weights import WordVectors, fit_weights

CALLING_CHANCE = 0.6
"""A pair is called when its leader is at least this likely to win a test."""


def fit_clicks(pairs: pd.DataFrame, vectors: WordVectors, seed: int) -> ClickModel:
    years = started(pairs).dt.year
    facts = ClickFacts(tests=pairs.test.nunique(), years=(years.min(), years.max()), close_gap=0)
    unseen = pd.concat(
        held.assign(lead=leads(ClickModel(facts=facts, weights=fit_weights(kept, vectors)), held))
        for kept, held in folds(pairs, seed)
    )
    scale = (unseen.lead @ unseen.log_ratio) / (unseen.lead @ unseen.lead)
    odds = LogisticRegression(fit_intercept=False).fit(unseen[["lead"]], unseen.z > 0)
    close_lead = np.log(CALLING_CHANCE / (1 - CALLING_CHANCE)) / odds.coef_.item()

    weights = {
        term: round(scale * weight, 6) for term, weight in fit_weights(pairs, vectors).items()
    }
    facts = facts.model_copy(update={"close_gap": float(scale * close_lead)})
    return ClickModel(facts=facts, weights=weights)


def leads(model: ClickModel, pairs: pd.DataFrame) -> "pd.Series[float]":
    titles = headlines(pairs)
    scores = pd.Series(model.scores(list(titles)), titles)
    return pairs["first"].map(scores) - pairs["second"].map(scores)
