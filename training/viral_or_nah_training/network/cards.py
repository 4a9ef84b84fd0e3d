"""Train the card network: the LSTMs, their linear partner, then the guard against stuffing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import keras
import numpy as np
from keras import ops

from viral_or_nah.model.cards import Cards, Floats, join_cards, token_shape
from viral_or_nah.model.networks import CardNetwork
from viral_or_nah.vocabulary import FIRST_WORD, Vocabulary
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.export import export_cards
from viral_or_nah_training.network.fitting import Epoch, disguise, fit_reader
from viral_or_nah_training.network.layers import Ensemble, Reader, Tensor, WordVectors
from viral_or_nah_training.network.partner import fit_partner
from viral_or_nah_training.network.stuffing import best_words, stuff
from viral_or_nah_training.recipe import Recipe

VectorSource = Callable[[Vocabulary], WordVectors]


@dataclass(frozen=True)
class TrainedCards:
    vocabulary: Vocabulary
    ensemble: Ensemble
    onnx: bytes

    def scores(self, examples: Examples) -> Floats:
        return CardNetwork(self.onnx).scores(examples.cards(self.vocabulary))


def train_cards(examples: Examples, find_vectors: VectorSource, recipe: Recipe) -> TrainedCards:
    keras.utils.set_random_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    training, validation = examples.split("train"), examples.split("validation")
    vocabulary = training.vocabulary(recipe.vocabulary_words)
    vectors, cards = find_vectors(vocabulary), training.cards(vocabulary)
    weights = _story_weights(training)

    def epoch(recipe: Recipe = recipe) -> Epoch:
        return Epoch(disguise(cards, training.rounded, recipe, random), training.targets, weights)

    lstms = [Reader(vectors, recipe.units, recipe) for _ in range(recipe.lstms)]
    for number, lstm in enumerate(lstms, 1):
        epochs = [epoch() for _ in range(recipe.epochs)]
        fit_reader(lstm, epochs, recipe, random, f"LSTM {number} of {recipe.lstms}")
    with_all_words = replace(recipe, word_dropout=0)
    held_out = validation.cards(vocabulary), validation.targets
    partner = fit_partner(epoch(with_all_words), held_out, vectors)
    ensemble = Ensemble(lstms, partner, recipe.linear_share)

    real = [epoch(with_all_words).cards for _ in range(recipe.guard_epochs)]
    ensemble = replace(ensemble, guard=_train_guard(ensemble, real, vocabulary, recipe, random))
    return TrainedCards(vocabulary, ensemble, export_cards(ensemble))


def _story_weights(examples: Examples) -> Floats:
    """Archives of a few technical publications, which name no writers, count for less."""
    stories = examples.stories
    weights = np.where(stories.writer.isna() & ~stories.general_interest, 0.5, 1)
    return (weights / weights.mean()).astype(np.float32)


def _train_guard(
    ensemble: Ensemble,
    real: list[Cards],
    vocabulary: Vocabulary,
    recipe: Recipe,
    random: np.random.Generator,
) -> Reader:
    network = CardNetwork(export_cards(ensemble))
    ranked = best_words(network, real[0], len(vocabulary), random)
    shapes = np.array([0] * FIRST_WORD + list(map(token_shape, vocabulary.words)), np.int32)

    def epoch(cards: Cards) -> Epoch:
        originals = cards[random.random(len(cards)) < 0.6]
        stuffed = stuff(originals, ranked, shapes, random)
        gains = np.maximum(network.scores(stuffed) - network.scores(originals), 0)
        targets = np.concatenate([np.zeros(len(cards), np.float32), gains * recipe.guard_severity])
        return Epoch(join_cards(cards, stuffed), targets, np.ones_like(targets))

    guard = Reader(ensemble.lstms[0].vectors, recipe.guard_units, replace(recipe, dropout=0.05))
    fit_reader(guard, list(map(epoch, real)), recipe, random, "Guard", _penalty_error)
    return guard


def _penalty_error(gains: Tensor, penalties: Tensor) -> Tensor:
    """Below zero counts as zero, so a real card can be left wholly alone."""
    return ops.square(ops.where(gains > 0, penalties, ops.relu(penalties)) - gains)
