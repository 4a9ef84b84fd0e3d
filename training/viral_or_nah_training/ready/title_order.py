"""Fit a small convolutional network to tell real titles from the same with their words shuffled."""

from itertools import chain
from pathlib import Path
from random import Random

import keras
import numpy as np
import pandas as pd

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.encoder.minilm import WIDTH
from viral_or_nah.core.encoder.tuned import marked_pieces
from viral_or_nah_training.network.fitting import Batch, batches_by_length, fit
from viral_or_nah_training.network.title_encoder import encoder_inputs

_CHANNELS, _LAYERS = 64, 4
_EPOCHS, _BATCH, _LEARNING_RATE = 4, 128, 4e-3
_FEWEST_WORDS, _MOST_WORDS = 4, 16
_SHARE_UNPUNCTUATED = 0.25  # or a colon out of place would be all that it learned


def write_title_order(lines: "pd.Series[str]", path: Path) -> None:
    keras.utils.set_random_seed(0)
    random, shuffler = Random(0), np.random.default_rng(0)
    bare = lines.str.replace(r"[^\w\s'’-]", "", regex=True)
    lines = lines.where(shuffler.random(len(lines)) > _SHARE_UNPUNCTUATED, bare)
    titles = [
        [marked_pieces(word)[1:-1] for word in words]
        for words in lines.str.split()
        if _FEWEST_WORDS <= len(words) <= _MOST_WORDS
    ]
    start, end = marked_pieces("")

    def feed(rows: Batch) -> tuple[tuple[Floats, Floats], Floats]:
        real = [titles[row] for row in rows]
        shuffled = [random.sample(words, len(words)) for words in real]
        pieces = [[start, *chain(*words), end] for words in real + shuffled]
        return encoder_inputs(pieces), np.repeat(np.array([[0], [1]], np.float32), len(rows), 0)

    rows, lengths = np.arange(len(titles)), np.array([sum(map(len, each)) for each in titles])
    batches = [
        b for _ in range(_EPOCHS) for b in batches_by_length(rows, lengths, _BATCH, shuffler)
    ]
    model, loss = _network(), keras.losses.BinaryCrossentropy(from_logits=True)
    fit(model, batches, feed, _LEARNING_RATE, "Shuffled titles", loss)
    into, *layers, out = (weights.astype(np.float16) for weights in model.get_weights())
    np.savez_compressed(path, into=into, kernels=layers[::2], biases=layers[1::2], out=out[:, 0])


def _network() -> keras.Model:
    """Each piece adds its own evidence to the log odds, from the four on either side of it."""
    vectors, mask = keras.Input((None, WIDTH)), keras.Input((None,))
    present = keras.ops.expand_dims(mask, -1)
    states = keras.layers.Dense(_CHANNELS, use_bias=False)(vectors) * present
    for _ in range(_LAYERS):
        states += (
            keras.layers.Conv1D(_CHANNELS, 3, padding="same", activation="relu")(states) * present
        )
    odds = keras.layers.Dense(1, use_bias=False, kernel_initializer="zeros")
    return keras.Model((vectors, mask), odds(keras.ops.sum(states, axis=1)))
