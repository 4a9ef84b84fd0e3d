"""How well a word suits its neighbours, by a small network that learned to fill in gaps."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.shipped import COMMON, shipped

CONTEXT = "context.npz"
BEFORE, AFTER = 6, 4
NEIGHBOURS = np.delete(np.arange(-BEFORE, AFTER + 1), BEFORE)
EDGE = "¶"
_SAME_MARK = str.maketrans("“”‘’!–…", "\"\"''.—.")


@per_passage
def read_tokens(passage: Passage) -> tuple[list[str], list[int]]:
    """Its words, with the first mark between any two, inside edges. And each word's place."""
    tokens, places, last = [EDGE] * BEFORE, [], 0
    for word, (start, end) in zip(passage.words, passage.word_spans, strict=True):
        if marks := passage.text[last:start].strip():
            tokens.append(marks[0].translate(_SAME_MARK))
        places.append(len(tokens))
        tokens.append(word)
        last = end
    tokens += passage.text[last:].strip()[:1].translate(_SAME_MARK)
    return tokens + [EDGE] * AFTER, places


def stand_in(token: str) -> str:
    """What the network reads for a token that is too rare to have a vector of its own."""
    if token[:1].isdigit():
        return "<number>"
    return "<possessive>" if token.endswith("'s") else f"<{load_dictionary().forms(token):d}>"


class Network:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._tokens = Trie().frombytes(arrays["tokens"].tobytes())
        self._vectors, self._step, self._bias = arrays["vectors"], arrays["step"], arrays["bias"]
        weights = [arrays[f"weights{n}"] * arrays[f"step{n}"] for n in range(3)]
        self._layers = [(each, arrays[f"bias{n}"]) for n, each in enumerate(weights)]

    def odds(self, tokens: Sequence[str], changes: Sequence[tuple[int, str]]) -> list[float]:
        """What the neighbours add to the log odds of each word, over the one now at its place."""
        windows = [t for at, word in changes for t in (*tokens[at - BEFORE : at + AFTER + 1], word)]
        rows = np.array(list(map(cache(self._row), windows)), int).reshape(-1, BEFORE + AFTER + 2)
        state = self._vectors[rows[:, BEFORE + NEIGHBOURS]] * self._step
        state = state.reshape(-1, len(self._layers[0][0]))
        for n, (weights, bias) in enumerate(self._layers):
            state = (np.maximum(state, 0) if n else state) @ weights + bias
        both = rows[:, [BEFORE, -1]].T
        old, new = (state * self._vectors[both]).sum(-1) * self._step + self._bias[both]
        return list(new - old)

    def _row(self, token: str) -> int:
        row = self._tokens.get
        return int(row(token) if token in self._tokens else row(stand_in(token), row("<0>")))


@shipped
def load_network() -> Network:
    with np.load(COMMON / CONTEXT) as file:
        return Network(file)
