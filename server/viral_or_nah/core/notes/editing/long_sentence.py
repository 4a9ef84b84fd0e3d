"""A sentence too long to hold in mind."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, Sentence, per_passage
from viral_or_nah.core.document.roles import QUOTATION
from viral_or_nah.core.notes.rule import Finding, Rule

_MOST_WORDS = 60
_WORDS_TO_A_COMMA_IN_A_LIST = 6
# The writer has already given the reader a place to rest.
_PAUSE = re.compile(r"[;:—–•\n]|\s-+\s|--")


def _runs_on(sentence: Sentence) -> bool:
    own = QUOTATION.sub("", sentence.text)
    words = len(own.split())
    if words <= _MOST_WORDS or own.count(",") * _WORDS_TO_A_COMMA_IN_A_LIST > words:
        return False
    longest_stretch = max(len(stretch.split()) for stretch in _PAUSE.split(own))
    return longest_stretch > _MOST_WORDS and sentence.is_own


@per_passage
def _long_sentences(passage: Passage) -> list[Sentence]:
    sentences = passage.sentences if passage.length > _MOST_WORDS else ()
    return [each for each in sentences if len(each.text) > 3 * _MOST_WORDS and _runs_on(each)]


def find(document: Document) -> Iterator[Finding]:
    long = [sentence for passage in document.prose for sentence in _long_sentences(passage)]
    for each in () if document.is_literary else sorted(long, key=lambda s: s.start - s.end):
        words = len(each.text.split())
        yield Finding(f"This sentence runs to {words:,} words. Split it where you can.", each)


RULE = Rule(
    find, convention="A reader has to hold a sentence's beginning in mind until it ends.", most=2
)
