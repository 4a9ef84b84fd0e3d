"""Fixed word vectors, which let the LSTMs treat like words alike."""

import numpy as np

from viral_or_nah.core.chance.vocabulary import FIRST_WORD, Vocabulary
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah_training.network.lstm import VECTOR_SIZE, WordVectors

_DEVIATION = 30  # so that nearly all values fit a byte


def word_vectors(vocabulary: Vocabulary) -> WordVectors:
    """What MiniLM makes of each word, reduced to its main directions."""
    vectors = np.zeros((len(vocabulary), VECTOR_SIZE), np.int8)
    if len(vocabulary.words) > 1:
        meanings = load_encoder().embed(vocabulary.words)
        meanings -= meanings.mean(axis=0)
        reduced = meanings @ np.linalg.eigh(meanings.T @ meanings).eigenvectors[:, -VECTOR_SIZE:]
        vectors[FIRST_WORD:] = (reduced * _DEVIATION / reduced.std()).round().clip(-127, 127)
    return vectors
