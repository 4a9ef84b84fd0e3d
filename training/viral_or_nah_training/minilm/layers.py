"""MiniLM in Keras. In the shapes, n is texts, t is pieces and w is the width."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from keras import layers, ops

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.encoder.minilm import MOST_PIECES, WIDTH

Tensor = Any
Weights = Mapping[str, Floats]

HEADS = 12
HEAD_WIDTH = WIDTH // HEADS
EPSILON = 1e-12


class Block(layers.Layer):  # type: ignore[misc]
    """Attention, then a feed-forward layer, each added to its input and normalised."""

    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.query_key_value = _dense(weights, *parts)
        self.attended = _dense(weights, f"{name}.attention.output.dense")
        self.attended_norm = _norm(weights, f"{name}.attention.output.LayerNorm")
        self.widen = _dense(weights, f"{name}.intermediate.dense")
        self.narrow = _dense(weights, f"{name}.output.dense")
        self.output_norm = _norm(weights, f"{name}.output.LayerNorm")

    def call(self, states: Tensor, read: Tensor) -> Tensor:
        """`states` are flat, [n * t, w], which halves the time of the dense layers' gradients."""
        shape = (*ops.shape(read), 3 * HEADS, HEAD_WIDTH)
        heads = ops.transpose(ops.reshape(self.query_key_value(states), shape), (0, 2, 1, 3))
        query, key, value = ops.split(heads, 3, axis=1)
        affinity = ops.einsum("nhqw,nhkw->nhqk", query, key) * HEAD_WIDTH**-0.5
        attention = ops.softmax(affinity + (read[:, None, None, :] - 1) * 1e4)
        mixed = ops.transpose(ops.matmul(attention, value), (0, 2, 1, 3))
        states = self.attended_norm(states + self.attended(ops.reshape(mixed, (-1, WIDTH))))
        wide = ops.gelu(self.widen(states), approximate=False)
        return self.output_norm(states + self.narrow(wide))


class MiniLM(layers.Layer):  # type: ignore[misc]
    """From the vectors of a text's pieces, which are never trained, to the mean of its states."""

    def __init__(self, weights: Weights, depth: int | None = None) -> None:
        """With a `depth`, only its lowest blocks."""
        super().__init__()
        places = weights["embeddings.position_embeddings.weight"][:MOST_PIECES]
        self.places = places + weights["embeddings.token_type_embeddings.weight"][0]
        self.norm = _norm(weights, "embeddings.LayerNorm")
        self.norm.trainable = False
        depth = depth or sum(name.endswith("query.weight") for name in weights)
        self.blocks = [Block(weights, f"encoder.layer.{number}") for number in range(depth)]

    def call(self, vectors: Tensor, read: Tensor) -> Tensor:
        """`read` is 0 for padding."""
        placed = vectors + ops.array(self.places)[: ops.shape(vectors)[1]]
        states = self.norm(ops.reshape(placed, (-1, WIDTH)))
        for block in self.blocks:
            states = block(states, read)
        states = ops.reshape(states, ops.shape(vectors)) * read[..., None]
        return ops.sum(states, axis=1) / ops.sum(read, axis=1, keepdims=True)


def _dense(weights: Weights, *names: str) -> layers.Dense:
    """Several names are joined side by side, since one wide product is quicker than three."""
    kernel = np.concatenate([weights[f"{name}.weight"] for name in names]).T
    layer = layers.Dense(kernel.shape[1], kernel_initializer="zeros")
    layer.build((None, len(kernel)))
    layer.set_weights([kernel, np.concatenate([weights[f"{name}.bias"] for name in names])])
    return layer


def _norm(weights: Weights, name: str) -> layers.LayerNormalization:
    layer = layers.LayerNormalization(epsilon=EPSILON)
    layer.build((None, WIDTH))
    layer.set_weights([weights[f"{name}.weight"], weights[f"{name}.bias"]])
    return layer
