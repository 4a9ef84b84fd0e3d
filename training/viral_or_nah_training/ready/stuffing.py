"""Fine-tune the lower half of MiniLM to tell stuffed titles from real ones."""

from pathlib import Path
from random import Random

import keras
import numpy as np
import pandas as pd

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.encoder.minilm import WIDTH
from viral_or_nah.core.encoder.stuffing import marked_pieces
from viral_or_nah_training.minilm.export import export_minilm
from viral_or_nah_training.minilm.layers import MiniLM
from viral_or_nah_training.minilm.weights import published_weights
from viral_or_nah_training.network.fitting import Batch, batches_by_length, fit
from viral_or_nah_training.network.title_encoder import encoder_inputs
from viral_or_nah_training.ready.stuffed_titles import Stuffer

_BLOCKS = 3
_TITLES_OF_EACH_KIND = 40_000
_BATCH, _LEARNING_RATE = 64, 2e-4


def write_stuffing(stories: pd.DataFrame, path: Path) -> None:
    keras.utils.set_random_seed(0)
    titles = stories.title[stories.title != ""].sample(frac=1, random_state=0)
    honest, others = titles.head(_TITLES_OF_EACH_KIND), titles.tail(_TITLES_OF_EACH_KIND)
    stuffed = others.map(Stuffer(stories, Random(0)).stuff)
    pieces = [marked_pieces(title) for title in (*honest, *stuffed)]
    labels = np.repeat(np.array([0, 1], np.float32), [len(honest), len(stuffed)])

    def feed(rows: Batch) -> tuple[tuple[Floats, Floats], Floats]:
        return encoder_inputs([pieces[row] for row in rows]), labels[rows, None]

    minilm = MiniLM(published_weights(), depth=_BLOCKS)
    head = keras.layers.Dense(1, use_bias=False)
    inputs = keras.Input((None, WIDTH)), keras.Input((None,))
    model = keras.Model(inputs, head(minilm(*inputs)))
    rows, lengths = np.arange(len(pieces)), np.array(list(map(len, pieces)))
    batches = batches_by_length(rows, lengths, _BATCH, np.random.default_rng(0))
    loss = keras.losses.BinaryCrossentropy(from_logits=True)
    fit(model, batches, feed, _LEARNING_RATE, "Stuffed titles", loss)
    path.write_bytes(export_minilm(minilm, head.get_weights()[0][:, 0]))
