"""The write-up's steps: tokenise, lowercase, encode, pad, LSTM. The sizes are ours."""

from collections.abc import Sequence

import keras
import numpy as np

from viral_or_nah.core.chance.vocabulary import pad
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah_training.studies.metrics import Labels
from viral_or_nah_training.studies.splits import Split

TOKENS = 200
UNITS = 32
_UNKNOWN, _FIRST_WORD = 1, 2  # 0 is padding


def encode(texts: Sequence[str], split: Split) -> Labels:
    """Number each new word of the training texts, and pad every text at its end."""
    openings = [tokenise(text)[:TOKENS] for text in texts]
    words = dict.fromkeys(word for row in split.train for word in openings[row])
    numbers = {word: number for number, word in enumerate(words, start=_FIRST_WORD)}
    return pad([[numbers.get(word, _UNKNOWN) for word in opening] for opening in openings], TOKENS)


def classify(texts: Sequence[str], labels: Labels, split: Split, epochs: int, seed: int) -> Labels:
    """Learn from the training rows, and predict every row."""
    keras.utils.set_random_seed(seed)
    encoded = encode(texts, split)
    network = keras.Sequential(
        [
            keras.Input((TOKENS,), dtype="int32"),
            keras.layers.Embedding(int(encoded.max()) + 1, UNITS),
            keras.layers.LSTM(UNITS),
            keras.layers.Dense(1, activation="sigmoid"),
        ]
    )
    network.compile(optimizer="adam", loss="binary_crossentropy")
    network.fit(encoded[split.train], labels[split.train], epochs=epochs, verbose=0)
    return (np.asarray(network(encoded))[:, 0] > 0.5).astype(int)
