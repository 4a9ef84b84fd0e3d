"""Write the untuned encoder that every model shares: `python -m viral_or_nah_training.minilm`."""

import numpy as np

from viral_or_nah.core.encoder.minilm import BASE, ENCODER, PIECE_VECTORS, PIECES
from viral_or_nah.core.shipped import COMMON
from viral_or_nah_training.minilm.export import export_base, export_minilm
from viral_or_nah_training.minilm.layers import MiniLM
from viral_or_nah_training.minilm.weights import published_pieces, published_weights

weights = published_weights()
table = weights["embeddings.word_embeddings.weight"]
steps = np.abs(table).max(axis=1, keepdims=True) / 127
np.savez(COMMON / PIECE_VECTORS, whole=(table / steps).round().astype(np.int8), steps=steps)
(COMMON / PIECES).write_bytes(published_pieces())
minilm = MiniLM(weights)
(COMMON / BASE).write_bytes(export_base(minilm))
(COMMON / ENCODER).write_bytes(export_minilm(minilm, on_base=True))
