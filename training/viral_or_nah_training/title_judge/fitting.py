"""Fit the judge's two logistic regressions, and the network that learns what they leave."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from viral_or_nah.core.encoder.heads import Vector
from viral_or_nah.core.encoder.minilm import WIDTH
from viral_or_nah.jobs.titles.suggestions.judge import Judge
from viral_or_nah_training.network.line_tuning import tune

_WORTH_OF_GRADE = np.array([0, 0.7, 1])
# Chosen on validation data. The smaller a feature's scale, the harder its weight is held down.
_STRENGTH, _IDEA_SCALE, _STORY_SCALE = 0.1, 1.0, 2.0
_LEAST_SPREAD = 0.05


def fit_judge(examples: pd.DataFrame) -> Judge:
    worths = _WORTH_OF_GRADE[examples.grade]
    rough, full = np.vstack(examples.rough.tolist()), np.vstack(examples.full.tolist())
    scales = 1 / full.std(axis=0).clip(_LEAST_SPREAD)
    scales[-2 * WIDTH :] = np.repeat([_IDEA_SCALE, _STORY_SCALE], WIDTH)
    return Judge(_fit(rough, scales[: rough.shape[1]], worths), _fit(full, scales, worths))


def fit_wording(examples: pd.DataFrame, judge: Judge) -> bytes:
    worths, known = _WORTH_OF_GRADE[examples.grade], examples.full.map(judge.odds)
    return tune(examples.assign(target=worths, offset=known))


def _fit(features: Vector, scales: Vector, worths: Vector) -> Vector:
    """Each row counts as good by its worth, and as bad by the rest."""
    means = features.mean(axis=0)
    rows = np.tile((features - means) * scales, (2, 1))
    regression = LogisticRegression(C=_STRENGTH, max_iter=1000)
    regression.fit(rows, np.repeat([1, 0], len(features)), np.concatenate([worths, 1 - worths]))
    weights = regression.coef_[0] * scales
    return np.append(weights, regression.intercept_[0] - weights @ means).astype(np.float32)
