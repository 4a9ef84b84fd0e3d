"""How well a word suits its neighbours, by a small network that learned to fill in gaps."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.document.words import WORD
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.shipped import COMMON, shipped

CONTEXT = "context.npz"
BEFORE, AFTER, EDGE = 6, 4, "¶"
NEIGHBOURS = np.delete(np.arange(-BEFORE, AFTER + 1), BEFORE)
_SAME_MARK = dict(zip("“”‘’!–…", "\"\"''.—.", strict=True))


@per_passage
def read_tokens(passage: Passage) -> list[str]:
    """Its words, with the first mark between any two, inside edges."""
    marks = [gap.strip()[:1] for gap in WORD.split(passage.text)]
    in_turn = chain(*zip_longest(map(_SAME_MARK.get, marks, marks), passage.words))
    return [*EDGE * BEFORE, *filter(None, in_turn), *EDGE * AFTER]


def stand_in(token: str) -> str:
    """What the network reads for a token that is too rare to have a vector of its own."""
    if token[:1].isdigit():
        return "<number>"
    return "<possessive>" if token.endswith("'s") else f"<{load_dictionary().forms(token):d}>"


class GapFiller:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._rows: dict[str, int] = dict(Trie().frombytes(arrays["tokens"].tobytes()).items())
        self._vectors, self._step, self._bias = arrays["vectors"], arrays["step"], arrays["bias"]
        weights = [arrays[f"weights{n}"] * arrays[f"step{n}"] for n in range(3)]
        self._layers = [(each, arrays[f"bias{n}"]) for n, each in enumerate(weights)]

    def odds(self, tokens: Sequence[str], changes: Sequence[tuple[int, str]]) -> list[float]:
        """What the neighbours add to the log odds of each word, over the one now at its place."""
        windows = [t for at, word in changes for t in (*tokens[at - BEFORE : at + AFTER + 1], word)]
        rows = np.array(list(map(self._row, windows)), int).reshape(-1, BEFORE + AFTER + 2)
        state = self._vectors[rows[:, BEFORE + NEIGHBOURS]].reshape(len(rows), -1) * self._step
        for n, (weights, bias) in enumerate(self._layers):
            state = (np.maximum(state, 0) if n else state) @ weights + bias
        both = rows[:, [BEFORE, -1]].T
        old, new = (state * self._vectors[both]).sum(-1) * self._step + self._bias[both]
        return list(new - old)

    def _row(self, token: str) -> int:
        return self._rows.get(token if token in self._rows else stand_in(token), self._rows["<0>"])


load_network = shipped(lambda: GapFiller(np.load(COMMON / CONTEXT)))
