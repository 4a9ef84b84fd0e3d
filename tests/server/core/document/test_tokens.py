import pytest
from hypothesis import given
from hypothesis import strategies as st

from viral_or_nah.core.document.tokens import normalise, split_tokens, tokenise


def test_a_sentence_becomes_lowercase_words_and_marks():
    assert tokenise("I Didn’t Quit. Why?") == ["i", "didnt", "quit", ".", "why", "?"]


@pytest.mark.parametrize(
    "typed",
    [
        "It’s a “ﬁne” day",
        "It's\u00a0a 'fine'\r\nday",
        "It's a fi\u00adne\u200b day",
        "  Ｉt's a — fine day 🎉",
    ],
)
def test_text_that_looks_the_same_reads_the_same(typed):
    assert tokenise(typed) == ["its", "a", "fine", "day"]


def test_an_accent_reads_the_same_composed_or_not():
    assert tokenise("cafe\u0301 " * 500) == ["café"] * 500


@given(st.text())
def test_a_text_has_the_tokens_of_its_words(text):
    words = normalise(text).split()
    by_word = [token for word in words for token in split_tokens(word)]
    assert split_tokens(normalise(text)) == by_word
