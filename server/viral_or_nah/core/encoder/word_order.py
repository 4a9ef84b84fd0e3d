"""Which kinds of word follow which in English, as counted in the corpus."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.shipped import COMMON, shipped

WORD_ORDER = COMMON / "word-order.npz"
UNKNOWN_KIND = 0


def spaced_words(text: str) -> list[str]:
    """Punctuation stays on its word and makes it unknown, so no pair is read across a comma."""
    return text.lower().replace("’", "'").split()


class WordOrder:
    def __init__(self, path: Path) -> None:
        with np.load(path) as tables:
            words = tables["words"].tobytes().decode().split()
            self._kinds = dict(zip(words, tables["kinds"].tolist(), strict=True))
            self._affinities = tables["affinities"].astype(np.float32)

    def odds(self, words: Sequence[str]) -> NDArray[np.float32]:
        """For each word and the next, the log odds that a writer, not chance, put them so."""
        look_up = self._kinds.get
        kinds = np.array([look_up(word, UNKNOWN_KIND) for word in words], np.intp)
        odds: NDArray[np.float32] = self._affinities[kinds[:-1], kinds[1:]]
        return odds


@shipped
def load_word_order() -> WordOrder:
    return WordOrder(WORD_ORDER)
