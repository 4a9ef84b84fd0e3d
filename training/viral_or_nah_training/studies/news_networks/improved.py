"""What the write-up's author wished for: more features, an ensemble and class weights."""

from itertools import product

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier

from viral_or_nah_training.studies.metrics import Labels, Values, recall, weighted_f1
from viral_or_nah_training.studies.news import CHANNELS, PREDICTORS
from viral_or_nah_training.studies.news_networks.classes import HIGH, LOW
from viral_or_nah_training.studies.splits import Rows, Split

MEMBERS = 3
# We aim at 15% and 48% on new articles. These add about two standard errors to each.
MIN_RECALL = {LOW: 0.19, HIGH: 0.51}
_RANKED_WITHIN_DAY = [
    "kw_avg_avg",
    "kw_max_avg",
    "kw_min_avg",
    "kw_avg_max",
    "kw_avg_min",
    "self_reference_avg_sharess",
]


def with_derived_features(articles: pd.DataFrame) -> pd.DataFrame:
    """The predictors and more. None of the new ones reads `shares`.

    The date is not among them: a tree would carry the luck of its last days into all later ones.
    """
    same_day = articles.groupby("timedelta")
    keywords = articles.num_keywords
    but_best = articles.kw_avg_avg * keywords - articles.kw_max_avg
    derived = articles[list(PREDICTORS)].assign(
        articles_that_day=same_day.timedelta.transform("size"),
        rivals_in_channel=articles.groupby(["timedelta", *CHANNELS]).timedelta.transform("size"),
        outside_links=articles.num_hrefs - articles.num_self_hrefs,
        # One freak keyword can carry the mean.
        keywords_but_best=but_best / (keywords - 1).clip(lower=1),
        middle_keywords=(but_best - articles.kw_min_avg) / (keywords - 2).clip(lower=1),
    )
    # The keyword figures drift over the two years; their rank within a day does not.
    return derived.join(same_day[_RANKED_WITHIN_DAY].rank(pct=True).add_suffix("_that_day"))


def train_ensemble(
    features: pd.DataFrame, labels: Labels, tuning: Split, rounds: int, seed: int
) -> tuple[Labels, Values]:
    """Choose class weights on the held-out rows of `tuning`, then learn from all of its rows.

    Returns a prediction for every row, and the weights.
    """

    def probabilities(train: Rows) -> Values:
        members = (
            _booster(rounds, seed + member).fit(features.iloc[train], labels[train])
            for member in range(MEMBERS)
        )
        mean: Values = np.mean([member.predict_proba(features) for member in members], axis=0)
        return mean

    weights = choose_weights(probabilities(tuning.train)[tuning.test], labels[tuning.test])
    final = probabilities(np.concatenate([tuning.train, tuning.test]))
    return (final * weights).argmax(axis=1), weights


def choose_weights(probabilities: Values, truth: Labels) -> Values:
    """The weights with the best weighted F1, among those that come closest to `MIN_RECALL`."""

    def merit(weights: Values) -> tuple[float, float]:
        predicted = (probabilities * weights).argmax(axis=1)
        shortfall = sum(
            max(0.0, floor - recall(truth, predicted, label)) for label, floor in MIN_RECALL.items()
        )
        return -shortfall, weighted_f1(truth, predicted)

    grid = product(np.linspace(1, 6, 51), [1.0], np.linspace(1, 2.5, 31))
    best: Values = max(np.array(list(grid)).round(2), key=merit)
    return best


def _booster(rounds: int, seed: int) -> HistGradientBoostingClassifier:
    return HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=rounds,
        max_features=0.2,  # Drawn at random, which is what makes the members differ.
        min_samples_leaf=50,
        l2_regularization=10,
        early_stopping=False,
        random_state=seed,
    )
