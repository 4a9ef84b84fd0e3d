import pytest

from viral_or_nah.core.notes.proofreading.context import GapFiller
from viral_or_nah.core.notes.proofreading.dictionary import Dictionary, Form
from viral_or_nah_training.proofreading.context import train_context
from viral_or_nah_training.proofreading.dictionary import build_dictionary
from viral_or_nah_training.proofreading.texts import tokens_of


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory):
    scowl = tmp_path_factory.mktemp("scowl")
    (scowl / "english-words.10").write_text("teach\ntaught\nreceive\ngo\nwent\ngone\n", "utf-8")
    (scowl / "english-upper.50").write_text("Leeds\n", "utf-8")
    (scowl / "english-words.95").write_text("teached\n", "utf-8")
    paragraphs = [(f"writer {n}", ["receive"]) for n in range(40)]
    paragraphs += [(f"writer {n}", ["recieve", "sourdoughy"]) for n in range(3)]
    paragraphs += [("writer 0", ["zanzibread"] * 50)]
    return Dictionary(build_dictionary(scowl, paragraphs))


def test_a_word_of_three_writers_is_kept_unless_it_is_a_common_words_shadow(dictionary):
    assert "sourdoughy" in dictionary.words
    assert "zanzibread" not in dictionary.words
    assert "recieve" not in dictionary.words


def test_words_know_their_forms(dictionary):
    assert dictionary.forms("leeds") == Form.NAME
    assert dictionary.related("went", "PARTICIPLE") == ["gone"]
    assert dictionary.related("teached", "MEANS") == ["taught"]


def test_the_server_reads_what_the_network_learned():
    lines = ["Rye is better than wheat.", "We ate and then slept."] * 1500
    network = GapFiller(train_context(list(map(tokens_of, lines)), passes=1))
    for line, right, wrong in zip(lines, ["than", "then"], ["then", "than"], strict=False):
        tokens = tokens_of(line)
        (odds,) = network.odds(tokens, [(tokens.index(right), wrong)])
        assert odds < -1
