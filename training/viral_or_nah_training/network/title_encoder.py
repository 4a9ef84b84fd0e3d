"""Fine-tune MiniLM to say what a title adds to a story's rank."""

import keras
import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.networks import title_pieces
from viral_or_nah.core.chance.vocabulary import PADDING, pad
from viral_or_nah.core.encoder.minilm import WIDTH, load_encoder
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.minilm.export import BASE_BLOCKS, export_minilm
from viral_or_nah_training.minilm.layers import MiniLM, Weights
from viral_or_nah_training.network.fitting import Batch, batches_by_length, fit
from viral_or_nah_training.network.targets import beyond_facts, ranks
from viral_or_nah_training.recipe import Recipe

_BATCH = 128


class TitleEncoder:
    """It has two outputs: the gain among all stories, and the gain among one writer's."""

    def __init__(self, weights: Weights, recipe: Recipe) -> None:
        self._recipe = recipe
        self._minilm = MiniLM(weights)
        for block in self._minilm.blocks[:BASE_BLOCKS]:
            block.trainable = False
        self._head = keras.layers.Dense(2, use_bias=False, kernel_initializer="zeros")
        inputs = keras.Input((None, WIDTH)), keras.Input((None,))
        self.model = keras.Model(inputs, self._head(self._minilm(*inputs)))

    def fit(self, training: Examples, passes: NDArray[np.intp]) -> None:
        """Go on from where it is, reading each story as many times as `passes` says."""
        random = np.random.default_rng(self._recipe.seed)
        titles = [title_pieces(story.title) for story in training.measurements]
        targets = np.column_stack([beyond_facts(training, ranks(training, w)) for w in (0, 1)])
        lengths = np.array(list(map(len, titles)))
        batches = [
            batch
            for done in reversed(range(passes.max()))
            for batch in batches_by_length(np.flatnonzero(passes > done), lengths, _BATCH, random)
        ]

        def feed(rows: Batch) -> tuple[tuple[Floats, Floats], Floats]:
            return encoder_inputs([titles[row] for row in rows]), targets[rows]

        fit(self.model, batches, feed, self._recipe.encoder_learning_rate, "Title encoder")

    def export(self) -> bytes:
        share = self._recipe.within_writers
        head = self._head.get_weights()[0] @ [1 - share, share]
        return export_minilm(self._minilm, head, on_base=True)


def encoder_inputs(titles: list[list[int]]) -> tuple[Floats, Floats]:
    ids = pad(titles, max(map(len, titles)))
    return load_encoder().piece_vectors(ids), (ids != PADDING).astype(np.float32)
