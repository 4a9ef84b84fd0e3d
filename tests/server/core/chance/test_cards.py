import pytest

from viral_or_nah.core.chance.cards import TITLE_TOKENS, encode_cards, said_once
from viral_or_nah.core.chance.vocabulary import PADDING, SEPARATOR, UNKNOWN_TEXT, Vocabulary
from viral_or_nah.core.document.measurements import Measurements

VOCABULARY = Vocabulary(["low", "tide", "walk"])
LOW, TIDE, WALK = VOCABULARY.encode(VOCABULARY.words)


def words(*stories):
    return encode_cards(stories, VOCABULARY).words().tolist()


def test_title_and_subtitle_are_one_padded_sequence():
    assert words(
        Measurements("Low TIDE", "walk"), Measurements("Tide"), Measurements("", None)
    ) == [
        [LOW, TIDE, SEPARATOR, WALK],
        [TIDE, SEPARATOR, UNKNOWN_TEXT, PADDING],
        [UNKNOWN_TEXT, SEPARATOR, UNKNOWN_TEXT, PADDING],
    ]


def test_a_long_title_is_cut_and_leaves_room_for_the_subtitle():
    (row,) = words(Measurements(" ".join(map(str, range(100))), "walk"))
    assert row[TITLE_TOKENS:] == [SEPARATOR, WALK]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Low tide low tide LOW TIDE", "low tide"),
        ("Low Tide: Low Tide", "low tide"),
        ("Why Why I Walk", "why i walk"),
        ("How to Walk and How to Stop", "how to walk and how to stop"),
        ("The Theory of the Tide", "the theory of the tide"),
    ],
)
def test_an_echo_is_read_once(text, read):
    assert said_once(text) == read.split()


def test_a_subtitle_that_only_repeats_the_title_is_none():
    assert words(Measurements("Low Tide", "Tide, low.")) == words(Measurements("Low Tide"))


def test_a_field_can_be_made_unknown_in_a_copy():
    known = encode_cards([Measurements("Tide", "walk")], VOCABULARY)
    assert known.without(["subtitle"]).words().tolist() == words(Measurements("Tide", None))
    assert known.subtitle[0, 0] == WALK
