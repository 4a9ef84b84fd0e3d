from viral_or_nah.core.chance.vocabulary import (
    FIRST_WORD,
    PADDING,
    UNKNOWN_WORD,
    Vocabulary,
    entry,
    pad,
)


def test_words_are_numbered_in_order_and_strangers_share_a_number():
    encoded = Vocabulary(["the", "tide"]).encode(["tide", "the", "turns"])
    assert encoded == [FIRST_WORD + 1, FIRST_WORD, UNKNOWN_WORD]


def test_every_recent_year_reads_as_one():
    vocabulary = Vocabulary([entry("2019"), entry("1984")])
    assert vocabulary.encode(["2019", "2031", "1984"]) == [FIRST_WORD, FIRST_WORD, FIRST_WORD + 1]


def test_rows_are_padded_at_the_end():
    assert pad([[5, 6], []], 3).tolist() == [[5, 6, PADDING], [PADDING] * 3]
