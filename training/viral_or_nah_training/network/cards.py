"""Train the card network: the LSTMs and the linear model."""

import keras
import numpy as np

from viral_or_nah.core.chance.cards import Cards, encode_cards
from viral_or_nah.core.chance.folder import CARD_NETWORK, VOCABULARY
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.export import export_cards
from viral_or_nah_training.network.linear import fit_linear
from viral_or_nah_training.network.lstm import CardLstm
from viral_or_nah_training.network.targets import beyond_facts, ranks
from viral_or_nah_training.network.vectors import word_vectors
from viral_or_nah_training.recipe import Recipe

_FEWEST_TEXTS = 10


def train_cards(training: Examples, recipe: Recipe) -> dict[str, bytes]:
    """The model folder's files for it."""
    keras.utils.set_random_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    vocabulary = training.vocabulary(recipe.vocabulary_words)
    vectors, cards = word_vectors(vocabulary), encode_cards(training.drafts, vocabulary)
    unlearned = _unlearned_fields(cards)
    cards = cards.without(unlearned)
    targets = beyond_facts(training, ranks(training, recipe.within_writers))

    lstms = [CardLstm(vectors, recipe) for _ in range(recipe.lstms)]
    for number, lstm in enumerate(lstms, 1):
        lstm.fit(cards, targets, random, f"LSTM {number} of {recipe.lstms}")
    linear = fit_linear(cards, targets, len(vocabulary))
    return {
        VOCABULARY: "".join(f"{word}\n" for word in vocabulary.words).encode(),
        CARD_NETWORK: export_cards(lstms, linear, unlearned),
    }


def _unlearned_fields(cards: Cards) -> list[str]:
    """A table with no subtitles, say, cannot teach what to make of one."""
    texts = vars(cards).items()
    return [field for field, text in texts if len(np.unique(text, axis=0)) < _FEWEST_TEXTS]
