"""Ranks and a regression that no viral story can bend. A plain install has no SciPy."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_STORIES_IN_A_PERIOD, _MOST_PERIODS = 10, 8
_ROUNDS = 12
_TAIL = 4  # Student's degrees of freedom: the further out a story lies, the less it weighs
_MEDIAN_SQUARE = 0.455  # of a standard normal
_PRIOR_STORIES = 3


def ranks(values: ArrayLike) -> Floats:
    """Ties share their average rank."""
    _, positions, ties = np.unique(np.asarray(values), return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(ties) - (ties - 1) / 2)[positions])


def beyond(others: Floats, values: Floats) -> Floats:
    """What the columns of `others` leave unexplained."""
    return np.asarray(values - others @ (np.linalg.pinv(others) @ values))


def periods(dates: Sequence[date | None]) -> Floats:
    """A column for each period of a writer's career, which rises from 0 to 1 through its stories.

    A weighted sum of them follows an audience as it grows or shrinks.
    """
    days = np.array([day and day.toordinal() for day in dates], dtype=float)
    dated = ~np.isnan(days)
    progress = np.full(len(days), 0.5)
    progress[dated] = (ranks(days[dated]) - 0.5) / max(dated.sum(), 1)
    count = np.clip(dated.sum() // _STORIES_IN_A_PERIOD, 1, _MOST_PERIODS)
    return np.asarray(np.clip(progress[:, None] * count - np.arange(count), 0, 1))


Allowance = tuple[Floats, float, float]
"""A difference between stories (NaN where unknown), its usual slope, and that slope's deviation."""


def expect(
    outcomes: Floats, noise: Floats, allowances: Sequence[Allowance], common_spread: float
) -> tuple[Floats, float]:
    """Each story's expected outcome, and how far stories spread around theirs, beyond `noise`.

    `noise` is the variance that comes of small counts. With few stories, the spread stays near
    `common_spread`.
    """
    differences, slopes, doubts = zip(*allowances, strict=True)
    inputs = np.column_stack([np.ones(len(outcomes)), *map(_centred, differences)])
    prior, firmness = np.array([0, *slopes]), np.array([0, *np.power(doubts, -2.0)])
    expected = inputs @ prior + np.median(outcomes - inputs @ prior)
    for _ in range(_ROUNDS):
        misses = outcomes - expected
        variances = _spread(misses, noise, common_spread) ** 2 + noise
        weighted = inputs.T * (_TAIL + 1) / (_TAIL * variances + misses**2)
        expected = inputs @ np.linalg.solve(
            weighted @ inputs + np.diag(firmness), weighted @ outcomes + firmness * prior
        )
    return expected, _spread(outcomes - expected, noise, common_spread)


def _spread(misses: Floats, noise: Floats, common: float) -> float:
    seen = len(misses) * max(np.median(misses**2 / _MEDIAN_SQUARE - noise), 0)
    # The fit has used up about two stories' worth of the spread.
    return float(np.sqrt((seen + _PRIOR_STORIES * common**2) / (len(misses) - 2 + _PRIOR_STORIES)))


def _centred(values: Floats) -> Floats:
    known = values[~np.isnan(values)]
    return np.nan_to_num(values - (np.median(known) if len(known) else 0))
