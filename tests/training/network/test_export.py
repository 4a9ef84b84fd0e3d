import numpy as np
import onnx
import pytest

from tests.training.made_up import TINY
from viral_or_nah.core.chance.cards import encode_cards
from viral_or_nah.core.chance.networks import CardNetwork
from viral_or_nah.core.chance.vocabulary import Vocabulary
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah_training.network.export import export_cards
from viral_or_nah_training.network.linear import WordWeights
from viral_or_nah_training.network.lstm import CardLstm
from viral_or_nah_training.network.vectors import word_vectors

VOCABULARY = Vocabulary(["notes", "on", "old", "gardens", "taxes", "?"])
STORIES = [
    Measurements("Notes on Old Gardens in Town", "A year of TAXES, part 2"),
    Measurements("Trains?", None),
    Measurements("", ""),
    Measurements(" ".join(map(str, range(40))), "Old taxes"),
]
RARITY = np.array([0, 0, 0, 0, 3, 1, 1, 4, 2, 1.0])


@pytest.fixture(scope="module")
def lstms():
    return [CardLstm(word_vectors(VOCABULARY), TINY) for _ in range(2)]


@pytest.fixture(scope="module")
def exported(lstms):
    return export_cards(lstms, WordWeights(RARITY, RARITY, -RARITY), unlearned=[])


@pytest.fixture(scope="module")
def network(exported):
    return CardNetwork(exported, VOCABULARY)


def test_onnx_agrees_with_keras(lstms, network):
    words = encode_cards(STORIES, VOCABULARY).words()
    expected = np.mean([np.array(lstm.model(words))[:, 0] for lstm in lstms], axis=0)
    assert np.ptp(expected) > 0.003
    assert network.scores(STORIES)["lstm"] == pytest.approx(expected, abs=1e-5)


def test_the_linear_model_weighs_title_and_subtitle_apart(network):
    (score,) = network.scores([Measurements("Notes: Gardens", "Taxes")])["linear"]
    assert score == pytest.approx((3 + 4) / 5 - 2 / 2)


def test_a_card_scores_the_same_however_much_padding_its_batch_gives_it(network):
    alone = [network.scores([story])["lstm"][0] for story in STORIES]
    assert network.scores(STORIES * 100)["lstm"] == pytest.approx(alone * 100, abs=1e-5)


def test_each_lstm_is_one_fused_node(exported):
    kinds = [node.op_type for node in onnx.load_from_string(exported).graph.node]
    assert kinds.count("LSTM") == 2
    assert "Loop" not in kinds
