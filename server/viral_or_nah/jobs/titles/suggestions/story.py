"""A draft, read once for every suggestion: its lines, its meaning and its key words."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.lexicon import load_lexicon, split_words
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.encoder.minilm import WIDTH, load_encoder
from viral_or_nah.jobs.titles.suggestions.material import Line, read_lines

_PASSAGE_WORDS = 60
_PASSAGES = 8
_OPENING_CHARACTERS = 200


class Story:
    def __init__(self, draft: Draft, blocks: Sequence[Block]) -> None:
        self.title, self.subtitle = printable(draft.title), printable(draft.subtitle)
        self.head = f"{self.title} {self.subtitle}".strip()
        self.blocks = blocks
        self.text = " ".join(block.text for block in blocks if block.type != "code")
        self.lines = read_lines(blocks)
        self.meaning = _meaning(self.lines)
        self._uses = Counter(word for line in self.lines for word in split_words(line.text))
        self._weights = _word_weights(self.lines)
        self._fullest = sum(sorted(self._weights.values())[-3:]) or 1

    @property
    def opening(self) -> str:
        paragraphs = (block.text for block in self.blocks if block.type == "paragraph")
        return printable(" ".join(islice(paragraphs, 5))[:_OPENING_CHARACTERS])

    def uses(self, word: str) -> int:
        return self._uses[word]

    def coverage(self, text: str) -> float:
        """How much the text names of what the story dwells on: 1 for its top three words."""
        weights = sorted(self._weights.get(each, 0) for each in stems(text))
        return sum(weights[-3:]) / self._fullest


def stems(text: str) -> set[str]:
    return {stem(word) for word in split_words(text) if _is_content(word)}


def stem(word: str) -> str:
    return word.removesuffix("'s").removesuffix("s")[:6]


def _is_content(word: str) -> bool:
    lexicon = load_lexicon()
    return lexicon.word_class(word).islower() and lexicon.word_class(word) != "r"


def _word_weights(lines: Sequence[Line]) -> dict[str, float]:
    rarity = load_lexicon().rarity
    uses: dict[str, list[float]] = {}
    for line in lines:
        for word in filter(_is_content, set(split_words(line.text))):
            uses.setdefault(stem(word), []).append(rarity(word))
    return {stem: math.log(len(each)) * sum(each) / len(each) for stem, each in uses.items()}


def _meaning(lines: Sequence[Line]) -> NDArray[np.float32]:
    """The mean of passages from all through the story. The opening counts double."""
    words = [word for line in lines for word in line.text.split()]
    if not words:
        return np.zeros(WIDTH, np.float32)
    count = min(_PASSAGES, math.ceil(len(words) / _PASSAGE_WORDS))
    starts = np.linspace(0, max(len(words) - _PASSAGE_WORDS, 0), count).astype(int)
    vectors = load_encoder().embed([" ".join(words[at : at + _PASSAGE_WORDS]) for at in starts])
    total: NDArray[np.float32] = vectors.sum(axis=0) + vectors[0]
    return total / np.linalg.norm(total)
