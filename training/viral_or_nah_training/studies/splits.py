"""Divide rows into those that a model learns from and those that it is judged on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import train_test_split

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Split:
    train: Rows
    test: Rows

    def within(self, rows: Rows) -> "Split":
        """This split of a subset, as positions in the whole table."""
        return Split(rows[self.train], rows[self.test])


def random_split(strata: NDArray[np.integer], seed: int, test_share: float = 0.2) -> Split:
    """At random, with each stratum's share alike on both sides."""
    rows = np.arange(len(strata))
    return Split(*train_test_split(rows, test_size=test_share, stratify=strata, random_state=seed))


def time_split(days: NDArray[np.floating], test_share: float = 0.2) -> Split:
    """The latest rows are the test. No day lies on both sides."""
    is_late = days > np.quantile(days, 1 - test_share)
    return Split(np.flatnonzero(~is_late), np.flatnonzero(is_late))
