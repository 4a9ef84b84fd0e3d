"""What a story is about: the meaning of its passages, and the words that it dwells on."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.document.words import stem
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.suggestions.lines import Line
from viral_or_nah.jobs.titles.suggestions.wording import content_words

_PASSAGES, _PASSAGE_WORDS = 5, 50
_KEYWORDS = 8


class Thesis:
    def __init__(self, lines: Sequence[Line]) -> None:
        spellings = [{stem(word): word for word in content_words(line.text)} for line in lines]
        self.stems_by_line = [set(each) for each in spellings]

        spelled = {root: word for each in reversed(spellings) for root, word in each.items()}
        uses, rarity = Counter(root for each in spellings for root in each), load_lexicon().rarity
        self.weights = {root: math.log(uses[root]) * rarity(spelled[root]) for root in uses}
        """By stem. A word that only one line has weighs nothing."""
        self.keywords = sorted(uses, key=self.weights.__getitem__, reverse=True)[:_KEYWORDS]

        words = [word for line in lines for word in line.text.split()]
        count = min(_PASSAGES, len(words) // _PASSAGE_WORDS + 1)
        starts = np.linspace(0, max(len(words) - _PASSAGE_WORDS, 0), count).astype(int)
        passages = [" ".join(words[start : start + _PASSAGE_WORDS]) for start in starts]
        vectors = load_encoder().embed(
            [" ".join(map(spelled.__getitem__, self.keywords)), *passages]
        )
        self.keyword_meaning, self.passages = vectors[0], vectors[1:]
        total = self.passages.sum(axis=0) + self.passages[0]  # the opening counts double
        self.meaning = total / np.linalg.norm(total) * bool(words)

    def closeness(self, text: str) -> float:
        return float(load_encoder().embed([text])[0] @ self.meaning)
