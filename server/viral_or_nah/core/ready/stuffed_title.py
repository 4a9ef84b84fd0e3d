"""A title that is keywords rather than a phrase: repeated, listed, or tacked on."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, WordClass, load_lexicon
from viral_or_nah.core.document.words import WORD
from viral_or_nah.core.encoder.stuffing import stuffing_odds
from viral_or_nah.core.encoder.subject import Subject, telling_words
from viral_or_nah.core.encoder.word_order import load_word_order, spaced_words
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_TAGS = re.compile(r"(?:#[^\W\d]\w+\W+){2}#[^\W\d]|(?:\|[^|]+){4}")
_SITE_NAME = re.compile(r"(?: \| \S+(?: \S+)?){1,2}$")
_CLAUSE_END = re.compile(r"[:?!(—–]|\. | - ")
_OF_A_SENTENCE = (WordClass.THIRD_PERSON, WordClass.ADVERB)
_FEWEST_IN_A_LIST, _FEWEST_TACKED_ON, _FEWEST_OF_THE_STORY_S = 8, 3, 5
# Log odds of the words' order: for each word, and in all.
_LOOSE, _JUMBLED = 0.3, -7
# Log odds of stuffing, for keywords that the story never uses, may use, or does use.
_FOREIGN, _DOUBTFUL, _ITS_OWN = 2, 3.5, 6


def find(document: Document) -> Iterator[Finding]:
    title = document.title.lower().replace(" & ", " and ")
    if (
        _TAGS.search(title)
        or _repeats(title)
        or any(map(_is_list, _CLAUSE_END.split(title)))
        or load_word_order().odds(spaced_words(title)).sum() < _JUMBLED
        or _has_words_tacked_on(document)
    ):
        yield Finding(
            "The title reads as a string of keywords. Make it one phrase that a person would "
            "say, and put the keywords in the story's topics.",
            document.whole_title,
        )


def _repeats(title: str) -> bool:
    """Past what a figure of speech does, as in "Slow Train, Slow Food, Slow Talk"."""
    words = [word.removesuffix("s") for word in telling_words(title)]
    counts = Counter(words)
    is_bare = len(words) >= max(0.65 * len(title.split()), _FEWEST_IN_A_LIST)
    return is_bare and len(words) - len(counts) >= 4 and max(counts.values()) > 2


def _is_list(clause: str) -> bool:
    """Keywords only, with or without commas."""
    words = [word for word in spaced_words(clause) if any(map(str.isalpha, word))]
    is_bare = len(words) >= _FEWEST_IN_A_LIST and all(map(_is_keyword, words))
    return is_bare and bool(load_word_order().odds(words).mean() < _LOOSE)


def _has_words_tacked_on(document: Document) -> bool:
    title = _SITE_NAME.sub("", document.title)
    groups = groupby(WORD.findall(title.lower()), _is_keyword)
    runs = [list(run) for are_keywords, run in groups if are_keywords]
    keywords = [word for run in runs if len(run) >= _FEWEST_TACKED_ON for word in run]
    if not keywords:
        return False
    subject = Subject(document.measurements.blocks)
    if not subject.is_known or document.is_literary:
        return stuffing_odds(title) > _DOUBTFUL
    unused = sum(not subject.uses(word) for word in keywords)
    if not unused and len(keywords) < _FEWEST_OF_THE_STORY_S:
        return False
    least_odds = _FOREIGN if unused >= _FEWEST_TACKED_ON else _DOUBTFUL if unused else _ITS_OWN
    return stuffing_odds(title) > least_odds


def _is_keyword(word: str) -> bool:
    is_joining = word in CLOSED_CLASSES or word in ("using", "most")
    return not is_joining and load_lexicon().word_class(word) not in _OF_A_SENTENCE


RULE = Rule(
    "title",
    find,
    convention="Medium's guidelines ask that the title convey the story, and are reported to "
    "count a formulaic title against it.",
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "No keyword stuffing" if document.title else None,
)
