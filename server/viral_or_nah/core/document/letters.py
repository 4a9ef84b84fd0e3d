"""How likely a word's letters are, going by the letter triples of a list of words."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import log

_LETTERS = 30  # about how many a language has, with the space
_PRIOR_WEIGHT = 5


class Spelling:
    def __init__(self, words: Iterable[str]) -> None:
        text = f"  {'  '.join(words)} "
        self._length = len(text)
        self._letters = Counter(text)
        self._pairs = Counter(pairwise(text))
        self._triples = Counter(zip(text, text[1:], text[2:], strict=False))

    def in_order(self, word: str) -> float:
        """The log probability of the word, each letter given the two before it."""
        total, first, second = 0.0, " ", " "
        for third in f"{word} ":
            chance = self._alone(third)
            chance = _smooth(self._pairs[second, third], self._letters[second], chance)
            chance = _smooth(
                self._triples[first, second, third], self._pairs[first, second], chance
            )
            total += log(chance)
            first, second = second, third
        return total

    def in_any_order(self, word: str) -> float:
        """The log probability of the word, were its letters drawn one by one."""
        return sum(log(self._alone(letter)) for letter in f"{word} ")

    def _alone(self, letter: str) -> float:
        return _smooth(self._letters[letter], self._length, 1 / _LETTERS)


def _smooth(count: int, total: int, prior: float) -> float:
    return (count + _PRIOR_WEIGHT * prior) / (total + _PRIOR_WEIGHT)
