"""Word vectors from MiniLM's input layer, which predict clicks better than its output does."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from viral_or_nah.core.encoder.minilm import load_encoder


def word_vectors(words: Sequence[str]) -> NDArray[np.float32]:
    """Centred and of unit length. A word that MiniLM lacks takes its first piece's."""
    encoder = load_encoder()
    firsts = (encoder.pieces.of_text(word, 1) or [encoder.pieces.unknown] for word in words)
    vectors = encoder.piece_vectors([piece for (piece,) in firsts])
    unit: NDArray[np.float32] = normalize(vectors - vectors.mean(axis=0))
    return unit
