"""Real titles with keywords added, as a writer who was chasing a score or a search would."""

from itertools import accumulate
from random import Random

import numpy as np
import pandas as pd

from viral_or_nah.core.document.tokens import tokenise

_SHRINKAGE = 20
_FEWEST_USES = 5
_COUNTS = (2, 3, 3, 3, 4, 4, 5, 6, 8)
_BETWEEN_KEYWORDS = (" ", " ", " ", " ", ", ", " | ")
_BESIDE_THE_TITLE = (" ", " ", " ", " ", ": ", " | ", " - ")
_SHARE_WITH_NO_TITLE = 0.1


class Stuffer:
    def __init__(self, stories: pd.DataFrame, random: Random) -> None:
        self._random = random
        topics = stories.topics.dropna().str.replace("-", " ").str.split(",").explode()
        appeal = _appeal(stories)
        pools = (appeal, appeal, topics.value_counts() ** 0.5)
        self._pools = [(list(pool.index), list(accumulate(pool))) for pool in pools]

    def stuff(self, title: str) -> str:
        random = self._random
        words, weights = random.choice(self._pools)
        if random.random() < _SHARE_WITH_NO_TITLE:
            title, count = "", random.randint(6, 10)
        else:
            count = random.choice(_COUNTS)
        keywords = random.choices(words, cum_weights=weights, k=count)
        # Two words after a colon are a subtitle.
        beside = random.choice(_BESIDE_THE_TITLE) if count > 2 else " "
        between = random.choice(_BETWEEN_KEYWORDS) if count > 3 else " "
        return beside.join(filter(None, random.sample([title, between.join(keywords)], 2)))


def _appeal(stories: pd.DataFrame) -> "pd.Series[float]":
    """How surely each word goes with success, for those that do."""
    uses = stories.assign(word=stories.title.map(tokenise), lead=stories["rank"] - 0.5)
    by_word = uses.explode("word").groupby("word").lead
    sureness = by_word.sum() / np.sqrt(by_word.size() + _SHRINKAGE)
    is_tempting = sureness.index.str.isalpha() & (sureness > 0) & (by_word.size() >= _FEWEST_USES)
    appeal: pd.Series[float] = sureness[is_tempting].astype(float) ** 2
    return appeal
