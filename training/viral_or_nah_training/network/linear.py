"""Fit the linear model, whose errors differ enough from the networks' to cancel some."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from viral_or_nah.core.chance.cards import Cards, Floats
from viral_or_nah.core.chance.vocabulary import FIRST_WORD, Ids

_ALPHA = 6
_SUBTITLE_SIZE = 0.6
"""Ridge shrinks a smaller feature's effect more."""


@dataclass(frozen=True)
class WordWeights:
    """A text scores the sum of its words' weights, over the norm of their rarities."""

    rarity: Floats
    title: Floats
    subtitle: Floats


def fit_linear(cards: Cards, targets: Floats, words: int) -> WordWeights:
    stories_with = (_counts(cards.words(), words) > 0).sum(axis=0)
    rarity = np.log((1 + len(cards)) / (1 + stories_with)) + 1
    rarity[:FIRST_WORD] = 0
    title, subtitle = (_features(text, rarity) for text in (cards.title, cards.subtitle))
    ridge = Ridge(_ALPHA).fit(sparse.hstack([title, subtitle * _SUBTITLE_SIZE], "csr"), targets)
    in_title, in_subtitle = np.split(ridge.coef_, 2)
    return WordWeights(rarity, in_title * rarity, in_subtitle * rarity * _SUBTITLE_SIZE)


def _features(texts: Ids, rarity: Floats) -> sparse.csr_array:
    counts = _counts(texts, len(rarity))
    norms = np.sqrt(np.maximum(counts @ rarity**2, 1))
    return sparse.diags_array(1 / norms) @ counts @ sparse.diags_array(rarity)


def _counts(texts: Ids, words: int) -> sparse.csr_array:
    rows, places = texts.nonzero()
    return sparse.csr_array((np.ones(len(rows)), (rows, texts[rows, places])), (len(texts), words))
