"""Ranks, which keep one viral story from outweighing the rest. A plain install has no SciPy."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_STORIES_IN_A_SPELL = 10
_MOST_SPELLS = 8


def ranks(values: ArrayLike) -> Floats:
    """Ties share their average rank."""
    _, positions, ties = np.unique(np.asarray(values), return_inverse=True, return_counts=True)
    averages: Floats = np.cumsum(ties) - (ties - 1) / 2
    return averages[positions]


def periods(dates: Sequence[date | None]) -> Floats:
    """A column for each period of a writer's career, which rises from 0 to 1 through its stories.

    A weighted sum of them follows an audience as it grows or shrinks.
    """
    days = np.array([day and day.toordinal() for day in dates], dtype=float)
    dated = ~np.isnan(days)
    progress = np.full(len(days), 0.5)
    progress[dated] = (ranks(days[dated]) - 0.5) / max(dated.sum(), 1)
    count = np.clip(dated.sum() // _STORIES_IN_A_SPELL, 1, _MOST_SPELLS)
    rising: Floats = np.clip(progress[:, None] * count - np.arange(count), 0, 1)
    return rising
