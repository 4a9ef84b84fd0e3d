import pytest

from viral_or_nah.core.document.words import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Rye paid $2.50 for salt, e.g. the flaky kind.", "“Why?”", "Nobody knew"],
        ["J. K. Rowling wrote to John F. Kennedy.", "Prof. Oat replied."],
        ["A. A. Milne joined the U.S. Army at 9 a.m. on Monday.", "Nobody believed it."],
        ["So did I.", "Then we tried plan B.", "It failed."],
        ["We flew to the USA.", "Bread was dear."],
        ["Sales fell.2", "Nobody noticed (or cared).", "React.Component stayed."],
        ["No.", "Never…", "Well!"],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert list(split_sentences(" ".join(sentences))) == sentences


def test_blank_text_has_no_sentence():
    assert list(split_sentences(" \n")) == []
