"""Fit how a value goes with length, in each placement."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.weights import KNOTS, ByLength, LengthCurve, ramps
from viral_or_nah_training.examples import Examples

_FEWEST_A_PLACEMENT = 100
_SMOOTHING = 10


def placed(stories: pd.DataFrame, in_publication: bool) -> NDArray[np.bool_]:
    """The stories of one placement or, where those are too few to learn from, all."""
    chosen = (stories.in_publication == in_publication).to_numpy(bool, na_value=False)
    return chosen if chosen.sum() >= _FEWEST_A_PLACEMENT else np.ones_like(chosen)


def fit_by_length(examples: Examples, values: Floats) -> ByLength:
    def curve(in_publication: bool) -> LengthCurve:
        chosen = placed(examples.stories, in_publication)
        known, ordinary = chosen & ~np.isnan(examples.minutes), values[chosen].mean()
        at_knots = np.full(len(KNOTS), ordinary)
        if known.any():
            at_knots = _steady_curve(examples.minutes[known], values[known])
        return LengthCurve(at_knots=at_knots.tolist(), unknown=ordinary)

    return ByLength(self_published=curve(False), in_publication=curve(True))


def _steady_curve(minutes: Floats, values: Floats) -> Floats:
    """It only rises or only falls, or a draft's chance would wobble as it grew."""
    sign = 1 if np.log(minutes) @ (values - values.mean()) >= 0 else -1
    ridge = Ridge(_SMOOTHING, positive=True).fit(ramps(minutes), sign * values)
    return np.asarray(sign * ridge.predict(ramps(KNOTS)))
