"""Fine-tune the lower half of MiniLM to give the log odds of something about one line."""

import keras
import numpy as np
import pandas as pd

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.encoder.minilm import WIDTH
from viral_or_nah.core.encoder.tuned import marked_pieces
from viral_or_nah_training.minilm.export import BASE_BLOCKS, export_minilm
from viral_or_nah_training.minilm.layers import MiniLM
from viral_or_nah_training.minilm.weights import published_weights
from viral_or_nah_training.network.fitting import Batch, batches_by_length, fit
from viral_or_nah_training.network.title_encoder import encoder_inputs

_BLOCKS, _LEARNING_RATE = 3, 2e-4


def tune(
    examples: pd.DataFrame, *, passes: int = 2, batch: int = 32, on_base: bool = True
) -> bytes:
    """Each example is a `line` and a `target` from 0 to 1.

    It may have an `offset`: log odds that are known already, and need no learning.
    On the base, only one block is tuned, and the file is a third of the size.
    """
    keras.utils.set_random_seed(0)
    pieces = list(map(marked_pieces, examples.line))
    columns = examples.reindex(columns=["offset", "target"], fill_value=0)
    offsets, targets = columns.to_numpy(np.float32).T

    def feed(rows: Batch) -> tuple[tuple[Floats, ...], Floats]:
        inputs = *encoder_inputs([pieces[row] for row in rows]), offsets[rows, None]
        return inputs, targets[rows, None]

    minilm = MiniLM(published_weights(), depth=_BLOCKS)
    for block in minilm.blocks[:BASE_BLOCKS]:
        block.trainable = not on_base
    head = keras.layers.Dense(1, use_bias=False)
    vectors, read, offset = keras.Input((None, WIDTH)), keras.Input((None,)), keras.Input((1,))
    model = keras.Model((vectors, read, offset), head(minilm(vectors, read)) + offset)
    rows, lengths = np.arange(len(pieces)), np.array(list(map(len, pieces)))
    random = np.random.default_rng(0)
    batches = [it for _ in range(passes) for it in batches_by_length(rows, lengths, batch, random)]
    loss = keras.losses.BinaryCrossentropy(from_logits=True)
    fit(model, batches, feed, _LEARNING_RATE, "Fine-tuning", loss)
    return export_minilm(minilm, head.get_weights()[0][:, 0], on_base=on_base)
