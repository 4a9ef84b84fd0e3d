"""Encode tokens as numbers, and pad them to one length."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int32]

PADDING, UNKNOWN_WORD, SEPARATOR, UNKNOWN_TEXT = range(4)
FIRST_WORD = 4

ANY_YEAR = "2020"
"""Every recent year reads as this one, so that no year is fashionable and next year is known."""
_YEAR = re.compile(r"20\d\d")


def entry(token: str) -> str:
    """The vocabulary's spelling of a lowercase token."""
    return ANY_YEAR if _YEAR.fullmatch(token) else token


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self._ids = {word: FIRST_WORD + place for place, word in enumerate(words)}
        if ANY_YEAR in self._ids:
            self._ids |= dict.fromkeys(map(str, range(2000, 2100)), self._ids[ANY_YEAR])

    def __len__(self) -> int:
        return FIRST_WORD + len(self.words)

    def encode(self, tokens: Iterable[str]) -> list[int]:
        look_up = self._ids.get
        return [look_up(token, UNKNOWN_WORD) for token in tokens]


def pad(rows: Sequence[Sequence[int]], length: int) -> Ids:
    """Each row, of at most `length` ids, followed by padding."""
    padded = np.full((len(rows), length), PADDING, np.int32)
    for place, row in enumerate(rows):
        padded[place, : len(row)] = row
    return padded
