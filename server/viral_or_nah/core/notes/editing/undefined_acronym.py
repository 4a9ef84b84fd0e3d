"""An uncommon acronym that is never spelled out."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.document.phrases import listed_words
from viral_or_nah.core.notes.proofreading.spelling import is_english
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_ACRONYM = re.compile(r"[A-Z](?<!\w[A-Z])[A-Z]{2,5}(?=s?\b)")
_KNOWN = listed_words(__package__, "acronyms")
_MOST_LOOKED_UP = 50
_NUMERAL = re.compile(r"[IVXL]+")
_SMALL_WORDS = frozenset({"a", "and", "for", "in", "of", "on", "per", "s", "the", "to"})
_VOWEL = re.compile("[AEIOUY]")
_BEFORE_A_TERM = re.compile(
    r"\b(?!(?:and|around|in|including|like|on|to) $)(?:[a-z]+|The|Our|My|Your|An?) $"
)
_GLOSS_BEFORE = re.compile(
    r"(?:\(|\b(?:or|called|named|known as|aka|at|from)) ?(?:an? |the )?$|\w,? [A-Z\d]\w* $"
)
_GLOSS_AFTER = re.compile(
    r"s?(?: ?[(:—–]| - |, (?:an?|the)\b"
    r"|,? (?:(?:is|are) (?:an?|the|when|how)|or|which|stands|means|short)\b| [A-Z\d])"
)


def _is_uncommon(letters: str) -> bool:
    """Nor a numeral, nor a word in capitals for stress."""
    is_a_word = is_english(letters.lower()) and _VOWEL.search(letters)
    return not (is_a_word or letters in _KNOWN or _NUMERAL.fullmatch(letters))


def _is_a_term(use: Excerpt) -> bool:
    """As in "our MTTA". At the head of a sentence or in a list, it is as likely a name."""
    return use.stands_alone and bool(_BEFORE_A_TERM.search(use.before(30)))


def _is_explained(use: Excerpt) -> bool:
    """By a gloss, or as part of a name."""
    return bool(_GLOSS_AFTER.match(use.after()) or _GLOSS_BEFORE.search(use.before(20)))


def _initials(document: Document) -> str:
    """Of all the words, and again of those that are not small."""
    words = [word for passage in document.passages for word in passage.words]
    large = [word[0] for word in words if word not in _SMALL_WORDS]
    return "".join([word[0] for word in words] + large).upper()


def find(document: Document) -> Iterator[Finding]:
    if document.is_literary or document.has_code:
        return
    uses: dict[str, list[Excerpt]] = {}
    for passage in document.prose:
        for use in passage.matches(_ACRONYM):
            if _is_uncommon(use.text):
                uses.setdefault(use.text, []).append(use)
    unexplained = [
        first
        for first, *later in uses.values()
        if first.is_own
        and any(map(_is_a_term, [first, *later]))
        and not any(map(_is_explained, [first, *later]))
    ]
    initials = _initials(document) if unexplained else ""
    for use in unexplained[:_MOST_LOOKED_UP]:
        if use.text not in initials:
            yield Finding(f"“{use.text}” is never spelled out. Give its words here, once.", use)


RULE = Rule(
    "body",
    find,
    convention="A reader who comes from outside your field stops at letters that they do not know.",
    urgency=Urgency.NOTICEABLE,
    most=3,
)
