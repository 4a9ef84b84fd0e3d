import numpy as np

from viral_or_nah.core.chance.cards import encode_cards
from viral_or_nah.core.chance.vocabulary import UNKNOWN_TEXT, UNKNOWN_WORD, Vocabulary
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah_training.network.lstm import hide_at_random
from viral_or_nah_training.recipe import Recipe


def test_words_and_texts_are_sometimes_hidden_and_mostly_not():
    cards = encode_cards([Measurements("Tide", "walk")] * 500, Vocabulary(["tide", "walk"]))
    seen = hide_at_random(cards, Recipe(), np.random.default_rng(0))
    for text in (seen.title, seen.subtitle):
        for hidden in (UNKNOWN_TEXT, UNKNOWN_WORD):
            assert 0 < (text[:, 0] == hidden).mean() < 0.3
    assert len(np.unique(cards.words(), axis=0)) == 1
