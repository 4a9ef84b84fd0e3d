"""Teach a small network to fill a gap in a sentence, from the tokens on either side.

A token's vector starts from MiniLM's and from its forms, so that a word which the corpus seldom
uses behaves like its kin. The same vectors read the neighbours and score the words for the gap.
"""

import string
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.notes.proofreading.context import EDGE, NEIGHBOURS, stand_in
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.proofreading.patterns import load_patterns
from viral_or_nah_training.network.fitting import fit
from viral_or_nah_training.proofreading.dictionary import as_array

_WORDS, _OWN_VECTORS = 11_000, 2_000
_WIDTH, _HIDDEN = 64, 256
_BATCH, _LEARNING_RATE, _DROPOUT = 512, 3e-3, 0.1
_VERB = Form.BASE | Form.THIRD | Form.PAST | Form.PARTICIPLE | Form.PLURAL
# How often a word is the gap, in one pass. Past these counts it is passed over in proportion.
_MOST_IF_CONFUSED, _MOST_IF_INFLECTED, _MOST = 9_000, 300, 60


class GapFiller(keras.Model):  # type: ignore[misc]
    def __init__(self, traits: NDArray[np.float32], own: NDArray[np.intp]) -> None:
        super().__init__()
        self.traits, self.own = tf.constant(traits), tf.constant(own)
        # The last column is a word's bias, which only the gap reads.
        self.projection = keras.layers.Dense(_WIDTH + 1, use_bias=False)
        self.residue = keras.layers.Embedding(own.max() + 1, _WIDTH + 1)
        self.dense = [keras.layers.Dense(_HIDDEN, "relu") for _ in range(2)]
        self.dense.append(keras.layers.Dense(_WIDTH, kernel_initializer="zeros"))
        self.dropout = keras.layers.Dropout(_DROPOUT)

    def vectors(self, rows: tf.Tensor) -> tf.Tensor:
        own = self.residue(tf.gather(self.own, rows))
        return self.projection(tf.gather(self.traits, rows)) + own

    def call(self, inputs: tuple[tf.Tensor, ...], training: bool = False) -> tf.Tensor:
        rows, neighbours, candidates, offsets = inputs
        vectors = self.vectors(rows)
        state = tf.reshape(tf.gather(vectors[:, :-1], neighbours), (-1, len(NEIGHBOURS) * _WIDTH))
        state = self.dropout(state, training=training)
        for layer in self.dense:
            state = layer(state)
        words = tf.gather(vectors, candidates)
        return tf.matmul(state, words[:, :-1], transpose_b=True) + words[:, -1] + offsets


def train_context(paragraphs: Sequence[list[str]], passes: int = 3) -> dict[str, NDArray[Any]]:
    confused = _confused_words()
    keras.utils.set_random_seed(0)
    random = np.random.default_rng(0)
    uses = Counter(token for tokens in paragraphs for token in tokens)
    trie = _vocabulary(uses, confused)
    tokens = [trie.restore_key(row) for row in range(len(trie))]
    row_of = {t: trie[t if t in trie else stand_in(t)] for t in uses}
    text = np.array([row_of[token] for each in paragraphs for token in each])
    counts = np.bincount(text, minlength=len(trie)) + 1

    most = np.array([_most_gaps(token, confused) for token in tokens])
    kept = np.minimum(most / counts, 1)
    gaps = [np.flatnonzero(random.random(len(text)) < kept[text]) for _ in range(passes)]
    batches = [b for g in gaps for b in np.array_split(random.permutation(g), len(g) // _BATCH)]
    # A batch chooses among its own answers and the confused words. The offsets undo that
    # sampling and the words' frequencies, so the network learns only what the context adds.
    always = np.array([trie[word] for word in sorted(confused) if word in trie])
    share = np.maximum(counts * kept, 1) / (counts * kept).sum()
    offered = 1 - (1 - share) ** _BATCH
    offered[always] = 1
    offsets = np.log(share / offered).astype(np.float32)

    def feed(places: NDArray[np.intp]) -> tuple[Any, ...]:
        candidates, neighbours = (
            np.union1d(text[places], always),
            text[places[:, None] + NEIGHBOURS],
        )
        rows = np.union1d(candidates, neighbours)
        inputs = rows, rows.searchsorted(neighbours), rows.searchsorted(candidates)
        return (*inputs, offsets[candidates]), candidates.searchsorted(text[places])

    # Only the commonest tokens are seen often enough to learn a vector of their own.
    rank = np.argsort(np.argsort(-np.where(np.isin(range(len(trie)), always), np.inf, counts)))
    model = GapFiller(_traits(tokens), np.minimum(rank, _OWN_VECTORS))
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    fit(model, batches, feed, _LEARNING_RATE, "Filling gaps", loss)
    return {"tokens": as_array(trie)} | _arrays(model, len(trie))


def _confused_words() -> set[str]:
    """Those between which a slip leaves the network to choose. Most practice goes to them."""
    slips = [slip for slip in load_patterns().slips.values() if np.isfinite(slip.least_odds)]
    choices = [(*slip.typed[0].partition("!")[0].split("|"), *slip.right) for slip in slips]
    return {word for words in choices for word in words if word in load_dictionary().words}


def _vocabulary(uses: Counter[str], confused: Collection[str]) -> Trie:
    """The commonest words of the dictionary, the usual marks, and stand-ins for the rest."""
    known = [word for word in uses if load_dictionary().commonness(word)]
    ranked = sorted(
        known, key=lambda word: (-load_dictionary().commonness(word), -uses[word], word)
    )
    marks = [token for token, n in uses.items() if n > 200 and token in string.punctuation + "—"]
    stand_ins = {stand_in(token) for token in uses}
    return Trie(sorted({*ranked[:_WORDS], *confused, *marks, *stand_ins, "<0>", EDGE}))


def _forms(token: str) -> int:
    return int(token[1:-1]) if token[1:-1].isdigit() else load_dictionary().forms(token)


def _most_gaps(token: str, confused: Collection[str]) -> int:
    if token in confused:
        return _MOST_IF_CONFUSED
    if token == EDGE:
        return 0
    return _MOST_IF_INFLECTED if _forms(token) & _VERB else _MOST


def _traits(tokens: Sequence[str]) -> NDArray[np.float32]:
    """MiniLM's vector of a word that is one piece, and the word's forms."""
    encoder = load_encoder()
    pieces = [encoder.pieces.of_words([token], 2) or [0, 0] for token in tokens]
    meanings = encoder.piece_vectors([each[0] for each in pieces])
    is_whole = np.array([len(each) == 1 for each in pieces])
    meanings = (meanings - meanings[is_whole].mean(0)) * is_whole[:, None]
    forms = [[bool(_forms(token) & form) for form in Form] for token in tokens]
    return np.hstack([0.2 * meanings / meanings[is_whole].std(), forms], dtype=np.float32)


def _arrays(model: GapFiller, rows: int) -> dict[str, NDArray[Any]]:
    table = model.vectors(tf.range(rows)).numpy()
    vectors, step = _quantised(table[:, :-1], 50)
    arrays = {"vectors": vectors, "step": step, "bias": table[:, -1].astype(np.float16)}
    for n, layer in enumerate(model.dense):
        weights, arrays[f"bias{n}"] = layer.get_weights()
        arrays[f"weights{n}"], arrays[f"step{n}"] = _quantised(weights, 127)
    return arrays


def _quantised(values: NDArray[np.float32], most: int) -> tuple[NDArray[np.int8], NDArray[Any]]:
    step = np.abs(values).max() / most
    return np.round(values / step).astype(np.int8), np.array(step)
