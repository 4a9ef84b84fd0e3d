"""What the linear models share: counts of ids, and ridge regression tuned on validation rows."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error

from viral_or_nah.model.cards import Floats
from viral_or_nah_training.network.layers import WordVectors

_MEANING_SIZE = 0.8
"""Of a word's vector beside the word itself, so that like words come to have like weights."""


class WordFeatures:
    """Weighted word counts and their mean vector, which fold back into one weight a word."""

    def __init__(self, counts: sparse.csr_array, vectors: WordVectors) -> None:
        stories_with = np.asarray((counts != 0).sum(axis=0))
        rarity = np.log((1 + counts.shape[0]) / (1 + stories_with)) + 1
        self._rarity = (rarity / np.average(rarity, weights=stories_with)).astype(np.float32)
        typical_norm = np.linalg.norm(vectors, axis=1).mean() or 1
        self._vectors = (vectors * (_MEANING_SIZE / typical_norm)).astype(np.float32)
        self.width = sum(vectors.shape)

    def transform(self, counts: sparse.csr_array) -> sparse.csr_array:
        weighted = counts @ sparse.diags_array(self._rarity)
        return sparse.hstack([weighted, weighted @ self._vectors], format="csr")

    def word_weights(self, coefficients: Floats) -> Floats:
        own, meaning = np.split(coefficients, [len(self._rarity)])
        return ((own + self._vectors @ meaning) * self._rarity).astype(np.float32)


def tuned_ridge(
    training: tuple[sparse.csr_array, Floats],
    validation: tuple[sparse.csr_array, Floats],
    alphas: Sequence[float],
    weights: Floats | None = None,
) -> Ridge:
    features, targets = validation
    fits = (Ridge(alpha).fit(*training, sample_weight=weights) for alpha in alphas)
    return min(fits, key=lambda ridge: mean_squared_error(targets, ridge.predict(features)))
