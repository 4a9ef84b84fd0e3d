"""Reads a JSON list of Drafts, and prints how long Keras took to predict each."""

import json
import sys
from dataclasses import asdict
from functools import partial

import keras
import numpy as np

from benchmarks.timing import Timings, resident_megabytes, time_each
from viral_or_nah.core.chance.cards import Floats, encode_cards
from viral_or_nah.core.chance.model import load_model
from viral_or_nah.core.chance.networks import title_pieces
from viral_or_nah.core.chance.vocabulary import Ids, Vocabulary
from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import parse_draft
from viral_or_nah_training.minilm.weights import published_weights
from viral_or_nah_training.network.lstm import VECTOR_SIZE, CardLstm
from viral_or_nah_training.network.title_encoder import TitleEncoder, encoder_inputs
from viral_or_nah_training.recipe import Recipe


def untrained_network(vocabulary: Vocabulary, recipe: Recipe) -> keras.Model:
    """Encoder and LSTMs joined, so that a draft costs one call. Weights' values cost nothing."""
    encoder = TitleEncoder(published_weights(), recipe).model
    vectors = np.ones((len(vocabulary), VECTOR_SIZE), np.int8)
    words = keras.Input((None,), dtype="int32")
    lstms = sum(CardLstm(vectors, recipe).model(words) for _ in range(recipe.lstms))
    return keras.Model([*encoder.inputs, words], encoder.outputs[0] + lstms)


def encoded(fields: object, vocabulary: Vocabulary) -> list[Ids | Floats]:
    story = measure(parse_draft(fields))
    return [*encoder_inputs([title_pieces(story.title)]), encode_cards([story], vocabulary).words()]


def main() -> None:
    vocabulary = load_model().ensemble.cards.vocabulary
    network = untrained_network(vocabulary, Recipe())
    inputs = [encoded(fields, vocabulary) for fields in json.load(sys.stdin)]
    milliseconds = time_each(partial(network.predict, verbose=0), inputs)
    print(json.dumps(asdict(Timings(milliseconds, resident_megabytes()))))


main()
