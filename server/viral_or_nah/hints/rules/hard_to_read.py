"""Long words in long sentences, throughout. The measure is Björnsson's LIX."""

import re
from collections.abc import Iterator

from viral_or_nah.hints.prose import Passage, split_sentences
from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule

_LONG_WORD = re.compile(r"[^\W\d_]{7,}")
_FEWEST_WORDS = 150
# The usual scale calls 60 very difficult, and under 40 easy.
_HARD, _EASY = 60, 40


def _sentence_words(reading: Reading) -> float:
    texts = (passage.own_text for passage in reading.passages)
    ends = (
        text.count(". ") + text.count("? ") + text.count("! ") + text.count(".\n") + 1
        for text in texts
    )
    return reading.prose_words / sum(ends)


def _long_word_share(reading: Reading) -> float:
    counts = reading.word_counts
    return sum(count for word, count in counts.items() if len(word) > 6) / reading.prose_words


def _lix(reading: Reading) -> float | None:
    if reading.prose_words < _FEWEST_WORDS or reading.is_verse:
        return None
    return _sentence_words(reading) + 100 * _long_word_share(reading)


def _is_readable(reading: Reading) -> bool | None:
    lix = _lix(reading)
    return None if lix is None else lix < _HARD


def _long_words_a_sentence(passage: Passage) -> float:
    sentences = sum(1 for _ in split_sentences(passage.own_text))
    return len(_LONG_WORD.findall(passage.own_text)) / max(sentences, 1)


def find(reading: Reading) -> Iterator[Finding]:
    if _is_readable(reading) is False:
        hardest = max(reading.passages, key=_long_words_a_sentence)
        yield Finding(
            f"Sentences average {_sentence_words(reading):.0f} words, and "
            f"{_long_word_share(reading):.0%} of the words have seven letters or more. "
            "Use shorter sentences and plainer words, starting with this paragraph.",
            hardest.block,
            hardest.first_words,
        )


def praise(reading: Reading) -> str | None:
    lix = _lix(reading)
    return "Plain words and short sentences make it easy to read." if lix and lix < _EASY else None


RULE = Rule(
    "body",
    find,
    Contrast(
        f"with a LIX readability index under {_HARD}", "that are harder to read", _is_readable
    ),
    convention="Plain prose is quicker to read, for experts too.",
    praise=praise,
)
