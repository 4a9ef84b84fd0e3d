"""Whether words stand in an order that English has: by counts in prose, by a network in a title."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.tuned import marked_pieces
from viral_or_nah.core.shipped import COMMON, shipped

WORD_ORDER, TITLE_ORDER = COMMON / "word-order.npz", COMMON / "title-order.npz"
UNKNOWN_KIND = 0
_PAUSE = re.compile(r"[^\w'’ ]+")


def words_and_pauses(text: str) -> list[str]:
    """A pause is an empty word, so that no pair is read across a comma."""
    return [word for run in _PAUSE.split(text) for word in (*split_words(run), "")]


def pair_odds(words: Sequence[str]) -> NDArray[np.float32]:
    """For each word and the next, the log odds that a writer, not chance, put them so."""
    kind_of, affinities = _counts()
    kinds = np.array([kind_of.get(word, UNKNOWN_KIND) for word in words], np.intp)
    odds: NDArray[np.float32] = affinities[kinds[:-1], kinds[1:]]
    return odds


@remembered
def shuffled_odds(title: str) -> float:
    """The log odds that chance ordered a title's words, from four convolutions of its pieces."""
    into, kernels, biases, out = _network()
    states = load_encoder().piece_vectors(marked_pieces(title)) @ into
    for (before, here, after), bias in zip(kernels, biases, strict=True):
        change = states @ here + bias
        change[1:] += states[:-1] @ before
        change[:-1] += states[1:] @ after
        states += np.maximum(change, 0)
    return float(states.sum(axis=0) @ out)


@shipped
def _counts() -> tuple[dict[str, int], NDArray[np.float32]]:
    with np.load(WORD_ORDER) as tables:
        words = tables["words"].tobytes().decode().split()
        kinds = dict(zip(words, tables["kinds"].tolist(), strict=True))
        return kinds, tables["affinities"].astype(np.float32)


@shipped
def _network() -> list[NDArray[np.float32]]:
    with np.load(TITLE_ORDER) as tables:
        return [tables[name].astype(np.float32) for name in ("into", "kernels", "biases", "out")]
