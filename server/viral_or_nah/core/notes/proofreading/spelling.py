"""The right spelling of a word that is certainly wrong. The browser underlines the doubtful."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import chain
from string import ascii_lowercase

from viral_or_nah.core.document.language import read_words
from viral_or_nah.core.document.phrases import listed_words, read_list

_SHORTEST_STEM = 4
_TYPO_LENGTHS = range(6, 20)
_SHORTEST_TO_GUESS = 8  # shorter words lie too close to one another
_DOUBLING = "bcdfgmnprst"  # not "l", on which Britain and America differ
_RARE_WORDS = listed_words(__package__, "rare-words")
_ALIKE = (("ance", "ence"), ("able", "ible"), ("ately", "itely"))


def corrected(word: str) -> str | None:
    """Of a listed misspelling, in lowercase. It may hold two mistakes, as "ocasionaly" does."""
    once = _corrected_once(word)
    return once and (_corrected_once(once) or once)


def mistyped(word: str) -> str | None:
    """The common word that an unknown one would be, but for one of the usual mistakes."""
    if len(word) < _SHORTEST_TO_GUESS or not _may_be_a_typo(word):
        return None
    edits = chain(
        _swaps(word),
        (head + tail[0] + tail for head, tail in _splits(word) if tail[0] in _DOUBLING),
        (head + tail[1:] for head, tail in _splits(word) if head[-1] == tail[0] in _DOUBLING),
        (word.replace(wrong, right) for pair in _ALIKE for wrong, right in (pair, pair[::-1])),
    )
    return next((edit for edit in edits if is_english(edit) and not corrected(edit)), None)


def meant_by(word: str, vocabulary: Container[str]) -> str | None:
    """The word of the story that an unknown one would be, but for one slip of the fingers."""
    if not _may_be_a_typo(word):
        return None
    edits = chain(
        _swaps(word),
        (head + tail[1:] for head, tail in _splits(word) if head[-1] == tail[0]),
        (head + letter + tail for head, tail in _splits(word) for letter in ascii_lowercase),
    )
    return next((edit for edit in edits if edit in vocabulary and is_english(edit)), None)


def _may_be_a_typo(word: str) -> bool:
    if len(word) not in _TYPO_LENGTHS or not (word.isascii() and word.isalpha()):
        return False
    return not is_english(word) and word not in _RARE_WORDS


def _splits(word: str) -> list[tuple[str, str]]:
    """Not at its ends, where a change makes another word: "baker", "bakes", "faker"."""
    return [(word[:at], word[at:]) for at in range(1, len(word) - 1)]


def _swaps(word: str) -> Iterator[str]:
    return (head + tail[1] + tail[0] + tail[2:] for head, tail in _splits(word)[:-1])


def is_english(word: str) -> bool:
    """Whether the corpus's English stories use it. Many rarer words are English too."""
    return word in read_words("english")


def _corrected_once(word: str) -> str | None:
    words, stems = _misspellings()
    if word in words:
        return words[word]
    for wrong, right in stems.get(word[:_SHORTEST_STEM], ()):
        if word.startswith(wrong):
            return right + word.removeprefix(wrong)
    return None


@cache
def _misspellings() -> tuple[dict[str, str], dict[str, list[tuple[str, str]]]]:
    """Whole words, and stems by their first letters with the longest first."""
    words, stems = {}, defaultdict(list)
    for line in sorted(read_list(__package__, "misspellings"), key=len, reverse=True):
        wrong, right = line.split(" -> ")
        if wrong.endswith("-"):
            stems[wrong[:_SHORTEST_STEM]].append((wrong[:-1], right[:-1]))
        else:
            words[wrong] = right
    return words, dict(stems)
