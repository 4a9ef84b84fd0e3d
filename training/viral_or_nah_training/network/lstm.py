"""The LSTM in Keras. In the shapes, n is cards and t is tokens."""

import keras
import numpy as np
from keras import layers, ops
from numpy.typing import NDArray

from viral_or_nah.core.chance.cards import Cards, Floats
from viral_or_nah.core.chance.vocabulary import FIRST_WORD, PADDING, UNKNOWN_WORD, Ids
from viral_or_nah_training.network.fitting import Batch, batches_by_length, fit
from viral_or_nah_training.recipe import Recipe

WordVectors = NDArray[np.int8]

VECTOR_SIZE = 128
VECTOR_SCALE = 0.01
"""Word vectors are stored as bytes; times this, their deviation is about 0.3."""
_HEAD_UNITS = 32


class CardLstm:
    """One LSTM and its head: from a card's words to a number."""

    def __init__(self, vectors: WordVectors, recipe: Recipe) -> None:
        self.vectors, self._recipe = vectors, recipe
        self.own_words = min(recipe.own_vectors, len(vectors))
        pretrained = layers.Embedding(
            *vectors.shape, weights=[vectors * np.float32(VECTOR_SCALE)], trainable=False
        )
        self.projection = layers.Dense(recipe.token_size, use_bias=False)
        near_zero = keras.initializers.RandomUniform(-0.01, 0.01)
        self.own = layers.Embedding(self.own_words, recipe.token_size, near_zero)
        self.lstm = layers.LSTM(recipe.units, return_sequences=True)
        self.hidden = layers.Dense(_HEAD_UNITS, activation="relu")
        self.output = layers.Dense(1)

        words = keras.Input((None,), dtype="int32")
        own = self.own(ops.where(words < self.own_words, words, UNKNOWN_WORD))
        tokens = self.projection(pretrained(words)) + own  # [n, t, token_size]
        states = self.lstm(layers.SpatialDropout1D(recipe.dropout)(tokens))  # [n, t, units]
        # Padding comes last, so it never reaches a word's state, and only pooling must skip it.
        read = ops.cast(ops.not_equal(words, PADDING), "float32")[..., None]
        strongest = ops.max(states + 2 * (read - 1), axis=1)
        mean = ops.sum(states * read, axis=1) / ops.sum(read, axis=1)
        pooled = layers.Dropout(recipe.dropout)(ops.concatenate([strongest, mean], axis=1))
        self.model = keras.Model(words, self.output(self.hidden(pooled)))

    def fit(self, cards: Cards, targets: Floats, random: np.random.Generator, label: str) -> None:
        def feed(rows: Batch) -> tuple[Ids, Floats]:
            return hide_at_random(cards[rows], self._recipe, random).words(), targets[rows, None]

        rows, size = np.arange(len(cards)), np.clip(len(cards) // 100, 16, 256)
        batches = [
            batch
            for _ in range(self._recipe.epochs)
            for batch in batches_by_length(rows, cards.lengths(), size, random)
        ]
        fit(self.model, batches, feed, self._recipe.learning_rate, label)


def hide_at_random(cards: Cards, recipe: Recipe, random: np.random.Generator) -> Cards:
    """A copy with some words and texts unknown, so that unknown comes to mean ordinary."""
    cards = cards.without(["subtitle"], random.random(len(cards)) < recipe.subtitle_dropout)
    cards = cards.without(["title"], random.random(len(cards)) < recipe.title_dropout)
    for text in (cards.title, cards.subtitle):
        dropped = random.random(text.shape) < recipe.word_dropout
        text[dropped & (text >= FIRST_WORD)] = UNKNOWN_WORD
    return cards
