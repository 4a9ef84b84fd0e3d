"""The words of English, American and British: how common each is, and its forms."""

from collections.abc import Mapping
from enum import IntFlag
from typing import Any

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.shipped import COMMON, shipped

DICTIONARY = "dictionary.npz"
STEPS_A_NAT = 4

# What a word can be. Most can be several: "walks" is a plural, and a verb in the third person.
Form = IntFlag(
    "Form", "NOUN PLURAL BASE THIRD ING PAST PARTICIPLE ADJECTIVE COMPARATIVE ADVERB NAME"
)


class Dictionary:
    """Every word is in lowercase, with a straight apostrophe."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.words = Trie().frombytes(arrays["words"].tobytes())
        self._steps, self._forms = arrays["steps"].data, arrays["forms"].data
        self._relations = Trie().frombytes(arrays["relations"].tobytes())

    def commonness(self, word: str) -> float:
        """The log of its uses in a billion words. 0 for a word that is obscure or unknown."""
        return 0 if (number := self.words.get(word)) is None else self._steps[number] / STEPS_A_NAT

    def forms(self, word: str) -> int:
        return 0 if (number := self.words.get(word)) is None else self._forms[number]

    def related(self, word: str, relation: str) -> list[str]:
        """As in "went PARTICIPLE gone", "alot MEANS a lot" and "vsm SOUNDS vacuum"."""
        return [found.split(" ", 2)[2] for found in self._relations.keys(f"{word} {relation} ")]


load_dictionary = shipped(lambda: Dictionary(np.load(COMMON / DICTIONARY)))
