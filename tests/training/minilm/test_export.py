import numpy as np
import pytest

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah_training.minilm.export import export_minilm
from viral_or_nah_training.minilm.layers import MiniLM
from viral_or_nah_training.network.title_encoder import encoder_inputs

TEXTS = ["This is an example sentence", "I Didn’t Quit. Here’s Why That Was a Mistake", "Trains"]


@pytest.fixture(scope="module")
def keras_vectors(minilm_weights):
    pieces = load_encoder().pieces
    ids = [[pieces.start, *pieces.of_text(text, 30), pieces.end] for text in TEXTS]
    means = np.array(MiniLM(minilm_weights)(*encoder_inputs(ids)))
    return means / np.linalg.norm(means, axis=1, keepdims=True)


def test_keras_gives_what_sentence_transformers_gives(keras_vectors):
    assert keras_vectors[0, :3] == pytest.approx([0.0677, 0.0635, 0.0487], abs=1e-3)


def test_the_shipped_encoder_agrees_with_keras(keras_vectors):
    assert (load_encoder().embed(TEXTS) * keras_vectors).sum(axis=1).min() > 0.985


def test_a_whole_network_as_format_2_holds_gives_what_one_on_the_base_does(minilm_weights):
    minilm, encoder = MiniLM(minilm_weights, depth=3), load_encoder()
    whole, upper = (export_minilm(minilm, on_base=on_base) for on_base in (False, True))
    ids = encoder.pieces.of_text(TEXTS[1], 30)
    assert len(upper) < len(whole) / 2
    assert encoder.run(Network(upper), ids) == pytest.approx(encoder.run(Network(whole), ids))
