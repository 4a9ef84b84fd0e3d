"""A misspelling that is certain."""

import re
from collections import Counter
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.notes.proofreading.spelling import corrected, meant_by, mistyped
from viral_or_nah.core.notes.rewording import reword
from viral_or_nah.core.notes.rule import Finding, Rule

_POSSESSIVE = re.compile(r"['’]s\b")
_SIC = re.compile(r"\W{0,3}sic\b")


def _is_meant(word: Excerpt) -> bool:
    """A name, a word that is being discussed, or part of an address."""
    if word.passage.role in ("title", "subtitle", "heading"):
        is_name = False
    else:
        is_name = word.text[0].isupper() and not word.starts_sentence
    is_joined = not word.stands_alone and not _POSSESSIVE.match(word.after())
    return is_name or is_joined or bool(_SIC.match(word.after()))


def find(document: Document) -> Iterator[Finding]:
    counts = Counter(word for each in document.passages for word in each.words)
    spellings = {word: right for word in counts if (right := corrected(word))}
    for typed, uses in counts.items():
        if uses == 1 and (right := mistyped(typed)):
            spellings.setdefault(typed, right)
    for typed in document.whole_title.words + document.whole_subtitle.words:
        # A name or a coinage would come up again in the story.
        is_alone = counts[typed] == 1
        if is_alone and (right := meant_by(typed, document.word_counts)):
            spellings.setdefault(typed, right)
    own = set(split_words(" ".join(document.own_words)))
    uses_of = (
        (each.excerpt(at), spellings[typed])
        for each in document.passages
        for at, typed in enumerate(each.words)
        if typed in spellings and typed not in own
    )
    for word, right in uses_of:
        if word.is_own and (right[0].isupper() or not _is_meant(word)):
            yield Finding(f"“{word.text}” is misspelt. Write “{right}”.", *reword(word, right))


RULE = Rule(
    find,
    convention="Readers judge a story's care by its spelling, and a title's most of all.",
    most=20,
)
