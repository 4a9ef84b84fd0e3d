"""Text that cannot be followed: words in no order that English has."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.encoder.word_order import load_word_order, spaced_words
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

# Log odds against an order that someone meant. Halting English still scores above zero.
_JUMBLED = -12
_JUMBLED_A_WORD = -0.12
_FEWEST_WORDS = 20


def find(document: Document) -> Iterator[Finding]:
    if document.is_verse:
        return
    odds = {passage: _odds(passage) for passage in document.prose}
    for doubtful, passages in groupby(odds, key=lambda passage: odds[passage] <= 0):
        run = list(passages)
        if doubtful and _is_jumbled(run):
            yield Finding(
                "From here the words are in no order that a reader can follow. "
                "Rewrite the passage as sentences, or cut it.",
                next(passage for passage in run if odds[passage]).first_words,
            )


def _odds(passage: Passage) -> float:
    return float(load_word_order().odds(spaced_words(passage.own_text)).sum())


def _is_jumbled(run: list[Passage]) -> bool:
    """Each pair of words counts once, so that an odd refrain does not add up."""
    odds: dict[tuple[str, str], float] = {}
    for words in (spaced_words(passage.own_text) for passage in run):
        odds.update(zip(pairwise(words), load_word_order().odds(words).tolist(), strict=True))
    total = sum(odds.values())
    return len(odds) >= _FEWEST_WORDS and total < min(_JUMBLED, _JUMBLED_A_WORD * len(odds))


RULE = Rule(
    "body",
    find,
    convention="Medium's guidelines are reported to keep writing that cannot be followed from "
    "readers who don't follow you.",
    urgency=Urgency.BEFORE_PUBLISHING,
    most=3,
    passed=lambda document: (
        "No jumbled text"
        if document.prose_words >= _FEWEST_WORDS and not document.is_verse
        else None
    ),
)
