"""An uncommon acronym that is never spelled out."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.language import read_words
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import listed_words
from viral_or_nah.core.notes.rule import Finding, Rule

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
    is_a_word = letters.lower() in read_words("english") and _VOWEL.search(letters)
    return not (is_a_word or letters in _KNOWN or _NUMERAL.fullmatch(letters))


def _is_a_term(use: Excerpt) -> bool:
    """As in "our MTTA". At the head of a sentence or in a list, it is as likely a name."""
    return use.stands_alone and bool(_BEFORE_A_TERM.search(use.before(30)))


def _is_explained(use: Excerpt) -> bool:
    """By a gloss, or as part of a name."""
    return bool(_GLOSS_AFTER.match(use.after()) or _GLOSS_BEFORE.search(use.before(20)))


@per_passage
def _acronyms(passage: Passage) -> list[Excerpt]:
    return [use for use in passage.matches(_ACRONYM) if _is_uncommon(use.text) and use.is_own]


@per_passage
def _initials(passage: Passage) -> str:
    """Of all its words, and again of those that are not small."""
    large = [word for word in passage.words if word not in _SMALL_WORDS]
    return "".join(word[0] for word in [*passage.words, " ", *large]).upper()


def find(document: Document) -> Iterator[Finding]:
    if document.is_literary or document.has_code:
        return
    uses: dict[str, list[Excerpt]] = {}
    for use in chain.from_iterable(map(_acronyms, document.prose)):
        uses.setdefault(use.text, []).append(use)
    for letters, found in islice(uses.items(), _MOST_LOOKED_UP):
        is_bare = any(map(_is_a_term, found)) and not any(map(_is_explained, found))
        if is_bare and not any(letters in _initials(passage) for passage in document.passages):
            yield Finding(f"“{letters}” is never spelled out. Give its words here, once.", found[0])


RULE = Rule(
    find,
    convention="A reader who comes from outside your field stops at letters that they do not know.",
    most=3,
)
