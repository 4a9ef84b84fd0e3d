"""Fit the linear partner, whose errors differ enough from the LSTMs' to cancel some."""

import numpy as np
from scipy import sparse

from viral_or_nah.model.cards import SHAPE_PAIRS, Cards, Floats
from viral_or_nah.vocabulary import PADDING
from viral_or_nah_training.network.fitting import Epoch
from viral_or_nah_training.network.layers import Partner, WordVectors
from viral_or_nah_training.network.ridge import WordFeatures, tuned_ridge

_ALPHAS = (10, 20, 40)
_SHAPE_SIZE = 0.5


def fit_partner(training: Epoch, validation: tuple[Cards, Floats], vectors: WordVectors) -> Partner:
    words = WordFeatures(_counts(training.cards, "words", len(vectors)), vectors)

    def features(cards: Cards) -> sparse.csr_array:
        shapes = _counts(cards, "shapes", SHAPE_PAIRS) * _SHAPE_SIZE
        text = words.transform(_counts(cards, "words", len(vectors)))
        return sparse.hstack([text, shapes, cards.facts()], format="csr", dtype=np.float32)

    cards, targets = validation
    ridge = tuned_ridge(
        (features(training.cards), training.targets),
        (features(cards), targets),
        _ALPHAS,
        training.weights,
    )
    text, shapes, facts = np.split(ridge.coef_, [words.width, words.width + SHAPE_PAIRS])
    return Partner(words.word_weights(text), shapes * _SHAPE_SIZE, facts, float(ridge.intercept_))


def _counts(cards: Cards, name: str, width: int) -> sparse.csr_array:
    inputs = cards.inputs()
    read = inputs["words"] != PADDING
    rows = read.nonzero()[0]
    shares = cards.lengths()[rows].astype(np.float32) ** -0.5
    return sparse.csr_array((shares, (rows, inputs[name][read])), shape=(len(cards), width))
