"""Stepwise reduction of a linear model, by the sweep operator (Goodnight, 1979).

Sweeping a column of the cross-product matrix moves its term into or out of the model. The swept
matrix then tells what every other move would do, so no step refits anything or reads a row.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.blas import dger

from viral_or_nah_training.studies.metrics import Values

# A term with less than this share of its variance left is a mix of those already in.
_COLLINEAR = 1e-6


def select_terms(terms: Values, target: Values) -> NDArray[np.bool_]:
    """From all the standardised terms, drop or add one at a time while that lowers the BIC."""
    count, width = terms.shape
    centred = target - target.mean()
    cross = terms.T @ centred
    swept = np.block([[terms.T @ terms, cross[:, None]], [cross, centred @ centred]]) / count
    swept = np.asfortranarray(swept)
    kept = np.zeros(width, dtype=bool)

    for term in range(width):
        if swept[term, term] > _COLLINEAR:
            swept = _sweep(swept, term)
            kept[term] = True

    while True:
        pivots = swept.diagonal()[:-1]  # Negative for a term in the model.
        movable = np.flatnonzero(kept | (pivots > _COLLINEAR))
        error_ratio = 1 - swept[movable, -1] ** 2 / pivots[movable] / swept[-1, -1]
        change = count * np.log(error_ratio) + np.where(kept[movable], -1, 1) * np.log(count)
        if not (change < -1e-6).any():
            return kept
        term = movable[change.argmin()]
        swept = _sweep(swept, term)
        kept[term] = not kept[term]


def _sweep(matrix: Values, term: int) -> Values:
    column = matrix[:, term].copy()
    pivot = column[term]
    matrix = dger(-1 / pivot, column, column, a=matrix, overwrite_a=True)
    matrix[term, :] = matrix[:, term] = column / abs(pivot)
    matrix[term, term] = -1 / pivot
    return matrix
