"""What a story is about, and whether a title is about the same.

Shared words settle it for most titles. Only the rest cost the encoder's passes.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import log1p

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, load_lexicon
from viral_or_nah.core.draft import Block
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.encoder.minilm import load_encoder

_WORD = re.compile(r"\b[^\W\d_]{2,}(?:'[a-z]+)?\b")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|e|y)$")
_ONLY_LETTERS = bytes(byte if bytes([byte]).islower() else ord(" ") for byte in range(256))
_STEM_LETTERS = 5
_FEWEST_STORY_WORDS = 100
_FEWEST_TITLE_WORDS = 3
_KEYWORDS, _OPENING_WORDS = 20, 50
# Chosen on real stories under their own titles and under one another's.
_MISSING_WORD, _LEAST_RARITY = -0.7, 0.15
_ENOUGH_OVERLAP = 0.7
_FIGURATIVE = 0
_ENOUGH_LIKENESS, _LIKENESS_AN_OVERLAP = 0.14, 0.025
_MOST_OVERLAP, _PLAIN_TIE, _FAR_BEHIND = 6, 0.22, 0.15


class Subject:
    """Reads the story once, for any number of titles."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._text = " ".join(block.text for block in blocks).lower()
        self._letters = _letters(self._text)
        self._length = self._text.count(" ") + 1

    @property
    def is_known(self) -> bool:
        return self._length >= _FEWEST_STORY_WORDS

    def fits(self, title: str) -> bool | None:
        """False only when that is plain: a metaphor fits. None if the story says too little."""
        if not self.is_known:
            return None
        words = set(telling_words(title))
        overlap = sum(map(self._overlap, words))
        if len(words) < _FEWEST_TITLE_WORDS or overlap >= _ENOUGH_OVERLAP:
            return True
        if load_head("figurative").exceeds(title, _FIGURATIVE):
            return True
        likeness = load_encoder().embed([title])[0] @ self._meaning
        return bool(likeness + _LIKENESS_AN_OVERLAP * overlap >= _ENOUGH_LIKENESS)

    def far_behind(self, titles: Sequence[str]) -> list[bool]:
        """Which have little tie to the story, beside another whose tie is plain."""
        if not self.is_known:
            return [False] * len(titles)
        overlaps = np.array([sum(map(self._overlap, set(telling_words(t)))) for t in titles])
        likenesses = load_encoder().embed(titles) @ self._meaning
        ties = likenesses + _LIKENESS_AN_OVERLAP * np.clip(overlaps, 0, _MOST_OVERLAP)
        return [bool(tie < min(_PLAIN_TIE, ties.max() - _FAR_BEHIND)) for tie in ties]

    def uses(self, word: str) -> int:
        """How many of the story's words begin as this one does."""
        stem = word[:_STEM_LETTERS] if len(word) > _STEM_LETTERS else _ENDING.sub("", word)
        return self._letters.count(_letters(stem if len(word) > 3 else f"{word} "))

    def _overlap(self, word: str) -> float:
        """Evidence that the title is the story's own: a rare word, used often, is the best."""
        if not (uses := self.uses(word)):
            return _MISSING_WORD
        return (
            2 * max(load_lexicon().rarity(word), _LEAST_RARITY) * log1p(1000 * uses / self._length)
        )

    @cached_property
    def _meaning(self) -> NDArray[np.float32]:
        """The mean of its keywords' and its opening's."""
        counts, rarity = Counter(telling_words(self._text)), load_lexicon().rarity
        # However rare a word, one use of it says little.
        ranked = sorted(counts, key=lambda word: -counts[word] * (min(rarity(word), 0.7) + 0.1))
        opening = self._text.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS]
        meanings = load_encoder().embed([" ".join(ranked[:_KEYWORDS]), " ".join(opening)])
        return np.asarray(meanings.mean(axis=0))


def telling_words(text: str) -> list[str]:
    """In lowercase, without numbers and the words that only hold a sentence together."""
    words = _WORD.findall(text.lower().replace("’", "'"))
    return [word.partition("'")[0] for word in words if word not in CLOSED_CLASSES]


def _letters(text: str) -> bytes:
    """With a space before every word. Bytes are many times quicker than a regular expression."""
    return f" {text}".encode().translate(_ONLY_LETTERS)
