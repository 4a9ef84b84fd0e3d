"""Teach a guard to take back what a title gains from having high-scoring words stuffed into it.

A word scores well because of the stories that it belongs in. The guard is an LSTM that sees real
cards and stuffed ones, and learns how much of a score comes from words that do not belong.
"""

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.model.cards import SHAPE, WORD, Cards, Shape
from viral_or_nah.model.networks import CardNetwork
from viral_or_nah.vocabulary import FIRST_WORD, PADDING, Ids

_PROBE_CARDS = 6
_MOST_WORDS = 8


def best_words(network: CardNetwork, cards: Cards, words: int, random: np.random.Generator) -> Ids:
    """The vocabulary's first `words` ids, by what they add at the start of a title; best first."""
    ids = np.arange(FIRST_WORD, words, dtype=np.int32)
    total = np.zeros(len(ids))
    for row in random.integers(len(cards), size=_PROBE_CARDS):
        probes = cards[np.full(len(ids), row)]
        probes.subtitle[:] = PADDING
        probes.title[:] = np.roll(probes.title, 1, axis=1)
        probes.title[:, 0, WORD], probes.title[:, 0, SHAPE] = ids, Shape.CAPITALISED
        total += network.scores(probes)
    return ids[np.argsort(-total)]


def stuff(cards: Cards, ranked_words: Ids, shapes: Ids, random: np.random.Generator) -> Cards:
    """A copy with words added before, after or within each title or subtitle, as a cheat would."""
    cards = cards[np.arange(len(cards))]
    counts = np.minimum(1 + random.poisson(2, len(cards)), _MOST_WORDS)
    # Log-uniform in rank: the best ten words are drawn as often as the next ninety.
    ranks = 3 * (1 + len(ranked_words) / 30) ** random.random((len(cards), _MOST_WORDS)) - 3
    words = ranked_words[ranks.astype(int)]
    cases = random.choice(
        [Shape.CAPITALISED, Shape.LOWER, Shape.UPPER], (len(cards), 1), p=[0.6, 0.35, 0.05]
    )
    added = np.stack([words, np.where(shapes[words] == Shape.LOWER, cases, shapes[words])], axis=-1)
    added[np.arange(_MOST_WORDS) >= counts[:, None]] = PADDING
    in_subtitle = (random.random(len(cards)) < 0.15) & (cards.subtitle[:, 0, SHAPE] != Shape.NONE)
    for text, rows in ((cards.title, ~in_subtitle), (cards.subtitle, in_subtitle)):
        text[rows] = _insert(text[rows], added[rows], random)
    return cards


def _insert(text: Ids, added: Ids, random: np.random.Generator) -> Ids:
    count, length, _ = text.shape
    filled = np.count_nonzero(text[..., WORD], axis=1)[:, None]
    within = random.random(added.shape[:2]) * filled - 0.5
    way = random.choice(3, (count, 1), p=[0.55, 0.3, 0.15])
    places: NDArray[np.float64] = np.hstack(
        [np.tile(np.arange(length), (count, 1)), np.choose(way, [-1, length, within])]
    )
    tokens = np.concatenate([text, added], axis=1)
    places[tokens[..., WORD] == PADDING] = np.inf
    order = np.argsort(places, axis=1, kind="stable")[:, :length, None]
    return np.take_along_axis(tokens, order, axis=1)
