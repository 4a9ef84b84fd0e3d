"""Count which kinds of word follow which, to tell sentences from jumbled words."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from viral_or_nah.core.encoder.word_order import UNKNOWN_KIND, words_and_pauses

_FEWEST_STORIES = 8
_OWN_KINDS, _SHARED_KINDS = 155, 100  # with the unknown kind, they fill a byte
_STRONGEST_AFFINITY = 2  # so that a few stock phrases cannot vouch for a paragraph


def write_word_order(stories: pd.DataFrame, path: Path) -> None:
    parts = pd.concat([stories.body, stories.title, stories.subtitle]).dropna()
    texts = [words_and_pauses(text) for text in parts]
    spread = Counter(word for text in texts for word in set(text))
    words = [
        word
        for word, count in spread.most_common()
        if count >= _FEWEST_STORIES and word.isascii() and word.replace("'", "").isalpha()
    ]
    pairs = _count_pairs(texts, words)
    kinds = _sort_into_kinds(pairs)
    np.savez_compressed(
        path,
        words=np.frombuffer(" ".join(words).encode(), np.uint8),
        kinds=kinds.astype(np.uint8),
        affinities=_affinities(pairs, kinds).astype(np.float16),
    )


def _count_pairs(texts: Sequence[Sequence[str]], words: Sequence[str]) -> sparse.csr_matrix:
    """How often the word of each row stands just before that of each column."""
    places = {word: place for place, word in enumerate(words)}
    run = np.array([places.get(word, -1) for text in texts for word in (*text, "")])
    known = (run[:-1] >= 0) & (run[1:] >= 0)
    pairs = np.ones(known.sum()), (run[:-1][known], run[1:][known])
    return sparse.csr_matrix(pairs, shape=(len(words), len(words)))


def _sort_into_kinds(pairs: sparse.csr_matrix) -> NDArray[np.intp]:
    """The commonest words are each a kind. The rest go by which of those stand beside them."""
    sides = (normalize(side[_OWN_KINDS:, :_OWN_KINDS].sqrt()) for side in (pairs, pairs.T.tocsr()))
    clusters = KMeans(_SHARED_KINDS, random_state=0).fit_predict(sparse.hstack([*sides]).toarray())
    return UNKNOWN_KIND + 1 + np.concatenate([np.arange(_OWN_KINDS), _OWN_KINDS + clusters])


def _affinities(pairs: sparse.csr_matrix, kinds: NDArray[np.intp]) -> NDArray[np.float64]:
    """Pointwise mutual information, drawn towards zero where there are few pairs to go by."""
    members = sparse.csr_matrix((np.ones(len(kinds)), (np.arange(len(kinds)), kinds)))
    seen = (members.T @ pairs @ members).toarray()
    by_chance = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
    odds: NDArray[np.float64] = np.log((seen + 3) / (by_chance + 3))
    return odds.clip(max=_STRONGEST_AFFINITY)
