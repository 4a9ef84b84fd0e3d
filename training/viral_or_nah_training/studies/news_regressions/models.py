"""The write-up's models. Each learns from a table of features and says what it kept."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import LassoCV
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.tree import DecisionTreeRegressor

from viral_or_nah_training.studies.metrics import Values
from viral_or_nah_training.studies.news_regressions.outcome import Structure
from viral_or_nah_training.studies.news_regressions.stepwise import select_terms

MIN_LEAF = 100
FOLDS = 5
_PRUNING_CANDIDATES = 10


@dataclass(frozen=True)
class Fit:
    predict: Callable[[pd.DataFrame], Values]
    structure: Structure


def mean(features: pd.DataFrame, target: Values) -> Fit:
    return Fit(lambda rows: np.full(len(rows), target.mean()), Structure(terms=[]))


def first_order(features: pd.DataFrame, target: Values) -> Fit:
    # Unscaled columns differ in size by 1e7, and the usual cut-off would drop the smallest.
    predict = _least_squares(features.to_numpy(), target, cutoff=1e-10)
    return Fit(lambda rows: predict(rows.to_numpy()), Structure(terms=list(features)))


def scaled(features: pd.DataFrame, target: Values) -> Fit:
    scaler = StandardScaler()
    predict = _least_squares(scaler.fit_transform(features), target)
    return Fit(lambda rows: predict(scaler.transform(rows)), Structure(terms=list(features)))


def second_order(features: pd.DataFrame, target: Values, stepwise: bool = False) -> Fit:
    expand = make_pipeline(
        StandardScaler(), PolynomialFeatures(include_bias=False), StandardScaler(copy=False)
    )
    terms = expand.fit_transform(features)
    kept = select_terms(terms, target) if stepwise else slice(None)
    predict = _least_squares(terms[:, kept], target)
    return Fit(
        lambda rows: predict(expand.transform(rows)[:, kept]),
        Structure(terms=list(expand.get_feature_names_out()[kept])),
    )


def _least_squares(
    terms: Values, target: Values, cutoff: float = 1e-6
) -> Callable[[Values], Values]:
    # The weekdays sum to one, and so do the topics. The cut-off drops such directions.
    means = terms.mean(axis=0)
    slopes = np.linalg.lstsq(terms - means, target - target.mean(), rcond=cutoff)[0]
    return lambda rows: rows @ slopes + (target.mean() - means @ slopes)


def lasso(features: pd.DataFrame, target: Values, seed: int) -> Fit:
    search = LassoCV(cv=KFold(FOLDS, shuffle=True, random_state=seed), max_iter=20_000)
    pipeline = make_pipeline(StandardScaler(), search).fit(features, target)
    weights = _largest_first(features, search.coef_)
    return Fit(
        pipeline.predict, Structure(terms=list(weights), alpha=search.alpha_, importance=weights)
    )


def tree(features: pd.DataFrame, target: Values, seed: int) -> Fit:
    return _describe_tree(_new_tree(seed).fit(features, target), features)


def pruned_tree(features: pd.DataFrame, target: Values, seed: int) -> Fit:
    alphas = _new_tree(seed).cost_complexity_pruning_path(features, target).ccp_alphas
    # The path ends at a single leaf. Counting back from there, sizes grow geometrically.
    steps_back = np.geomspace(1, len(alphas), _PRUNING_CANDIDATES).round().astype(int)
    search = GridSearchCV(
        _new_tree(seed),
        {"ccp_alpha": np.unique(alphas[-steps_back])},
        scoring="neg_mean_squared_error",
        cv=KFold(FOLDS, shuffle=True, random_state=seed),
    )
    return _describe_tree(search.fit(features, target).best_estimator_, features)


def boosting(features: pd.DataFrame, target: Values, seed: int) -> Fit:
    """Not in the write-up: a yardstick for how much its models leave unexplained."""
    model = HistGradientBoostingRegressor(
        learning_rate=0.04,
        max_iter=1000,
        max_features=0.2,
        min_samples_leaf=50,
        early_stopping=True,
        n_iter_no_change=30,
        random_state=seed,
    )
    return Fit(model.fit(features, target).predict, Structure(terms=list(features)))


def _new_tree(seed: int) -> DecisionTreeRegressor:
    return DecisionTreeRegressor(min_samples_leaf=MIN_LEAF, random_state=seed)


def _describe_tree(model: DecisionTreeRegressor, features: pd.DataFrame) -> Fit:
    importance = _largest_first(features, model.feature_importances_)
    structure = Structure(
        terms=list(importance),
        alpha=model.ccp_alpha or None,
        leaves=model.get_n_leaves(),
        importance=importance,
    )
    return Fit(model.predict, structure)


def _largest_first(features: pd.DataFrame, weights: Values) -> dict[str, float]:
    order = np.argsort(-np.abs(weights), kind="stable")
    return {features.columns[index]: weights[index] for index in order if weights[index]}
