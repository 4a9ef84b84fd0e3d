"""A title typed in capitals."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.words import WORD
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule, Urgency

_SMALL_WORD = re.compile(r"an?|and|as|at|but|by|for|in|of|on|or|the|to")
_ACRONYM = re.compile(r"ai|api|aws|ceo|eu|ibm|iot|ui|uk|usa|ux|i[ivx]+|[^aeiouy]+|.*\d.*")
_LONGEST_USUAL_ACRONYM = 4


def _shouts(document: Document) -> bool:
    """A row of acronyms, as in "AWS VS GCP", is not shouting."""
    if not document.title.isupper():
        return False
    words = document.whole_title.words
    ordinary = sum(
        len(word) > _LONGEST_USUAL_ACRONYM or bool(_SMALL_WORD.fullmatch(word)) for word in words
    )
    return ordinary >= 2 or (ordinary == 1 and len(words) > 3)


def _recase(found: re.Match[str]) -> str:
    word = found[0].lower()
    if _ACRONYM.fullmatch(word):
        return found[0]
    follows_a_word = found.string[: found.start()].rstrip()[-1:].isalnum()
    return word if _SMALL_WORD.fullmatch(word) and follows_a_word else word.capitalize()


def find(document: Document) -> Iterator[Finding]:
    if _shouts(document) and not document.is_verse:
        yield Finding(
            "The title is all in capitals. Use title case, minding any acronyms.",
            document.whole_title,
            WORD.sub(_recase, document.title),
        )


RULE = Rule(
    "title",
    find,
    Contrast(
        "with a title in ordinary case",
        "with one all in capitals",
        lambda document: not _shouts(document),
    ),
    convention="Capitals read as shouting.",
    urgency=Urgency.NOTICEABLE,
)
