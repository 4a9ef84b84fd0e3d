import pytest

from viral_or_nah.core.document.language import is_jumbled, read_words, reads_as_english
from viral_or_nah.core.document.tokens import tokenise


@pytest.mark.parametrize(
    "text",
    [
        "The kettle had boiled twice before anyone spoke.",
        "Thandiwe met Wojciech in Ouagadougou and they talked for hours.",
        "Run kubectl apply, then check the etcd logs.",
        "It had a certain je ne sais quoi, and that was all it had.",
        "Tuning ε for greedy agents",
        "",
    ],
)
def test_english_may_hold_names_jargon_and_loanwords(text):
    assert reads_as_english(tokenise(text))


@pytest.mark.parametrize(
    "text",
    [
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
        "Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris.",
        "Mi abuela guardaba las cartas en una caja de galletas.",
        "Warum ich jeden Morgen zu Fuß ins Büro gehe",
        "Nilijifunza kupika chakula kutoka kwa bibi yangu",
        "Почему я хожу на работу пешком",
        "我为什么每天走路上班",
        "मैं रोज़ पैदल क्यों चलता हूँ",
    ],
)
def test_other_languages_are_neither_english_nor_jumbles(text):
    assert not reads_as_english(tokenise(text))
    assert not is_jumbled(tokenise(text))


def test_shuffled_letters_are_a_jumble():
    tokens = tokenise("ehT tlkete dha lbdoie wcite rfbeeo yonnae kpseo")
    assert not reads_as_english(tokens)
    assert is_jumbled(tokens)


@pytest.mark.parametrize("name", ["english", "foreign", "english-function", "foreign-function"])
def test_listed_words_are_spelled_as_the_tokeniser_gives_them(name):
    assert [word for word in read_words(name) if tokenise(word) != [word]] == []
