"""What a story is about, and whether a title is about the same.

Shared words settle it for most titles. Only the rest cost the encoder's passes.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice
from math import log1p

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, load_lexicon
from viral_or_nah.core.document.passages import Passage, per_passage, read_head
from viral_or_nah.core.document.words import stem
from viral_or_nah.core.encoder.minilm import load_encoder

_FEWEST_STORY_WORDS = 100
_KEYWORDS, _OPENING_WORDS = 20, 50
# Chosen on real stories under their own titles and under one another's.
_MISSING_WORD, _LEAST_RARITY = -0.7, 0.15
_LIKENESS_AN_OVERLAP, _MOST_OVERLAP = 0.025, 6
_PLAIN_TIE, _FAR_BEHIND = 0.22, 0.15


class Subject:
    """Reads the story's body, for any number of titles."""

    def __init__(self, document: Document) -> None:
        self._body = document.body
        self._stems = list(map(_count_stems, self._body))
        self._length = sum(len(passage.words) for passage in self._body)
        self.is_known = self._length >= _FEWEST_STORY_WORDS

    def uses(self, word: str) -> int:
        """How often the story has it, in any form."""
        root = stem(word)
        return sum(counts[root] for counts in self._stems if root in counts)

    def overlap(self, title: Passage) -> float:
        """Evidence that the title is the story's own: a rare word, used often, is the best."""
        return sum(map(self._evidence, dict.fromkeys(telling_words(title))))

    def tie(self, title: Passage) -> float:
        """The cosine of their meanings, moved a little by the words that they share."""
        likeness = float(load_encoder().embed([title.text])[0] @ self._meaning)
        return likeness + _LIKENESS_AN_OVERLAP * min(self.overlap(title), _MOST_OVERLAP)

    def far_behind(self, titles: Sequence[str]) -> list[bool]:
        """Which have little tie to the story, beside another whose tie is plain."""
        if not self.is_known:
            return [False] * len(titles)
        ties = [self.tie(read_head("title", title)) for title in titles]
        return [tie < min(_PLAIN_TIE, max(ties) - _FAR_BEHIND) for tie in ties]

    def _evidence(self, word: str) -> float:
        if not (uses := self.uses(word)):
            return _MISSING_WORD
        rarity = max(load_lexicon().rarity(word), _LEAST_RARITY)
        return 2 * rarity * log1p(1000 * uses / self._length)

    @cached_property
    def _meaning(self) -> NDArray[np.float32]:
        """The mean of its keywords' and its opening's."""
        counts = Counter(chain.from_iterable(map(telling_words, self._body)))
        rarity = load_lexicon().rarity
        # However rare a word, one use of it says little.
        ranked = sorted(counts, key=lambda word: -counts[word] * (min(rarity(word), 0.7) + 0.1))
        opening = islice(chain.from_iterable(each.words for each in self._body), _OPENING_WORDS)
        meanings = load_encoder().embed([" ".join(ranked[:_KEYWORDS]), " ".join(opening)])
        return np.asarray(meanings.mean(axis=0))


@per_passage
def _count_stems(passage: Passage) -> Counter[str]:
    return Counter(map(stem, passage.words))


@per_passage
def telling_words(passage: Passage) -> list[str]:
    """Without numbers, single letters and the words that only hold a sentence together."""
    words = (word.partition("'")[0] for word in passage.words if word not in CLOSED_CLASSES)
    return [word for word in words if len(word) > 1 and word.isalpha()]
