"""A worn figure of speech."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Mention, Phrases, first_of_each
from viral_or_nah.core.notes.rule import Finding, Rule

_CLICHES = Phrases.listed(__package__, "cliches")
_CLAUSE_START = re.compile(r"(?:^|[^\w\s]|\b(?:and|but|because|so|that|yet))\s*$", re.I)
_NARRATED = re.compile(r",? (?!it |that |this )(?:\w+ ){1,3}(?:had|was|were|went|\w\w+[^e]ed)\b")
_KNOWING = re.compile(r"clich[eé]|proverb|saying|adage|as they say|literally|so to speak", re.I)


def _is_meant(cliche: Mention) -> bool:
    """The writer owns up to it, or means the time of day."""
    is_a_time = not _CLAUSE_START.search(cliche.before()) or _NARRATED.match(cliche.after())
    if cliche.phrase.value == "clause" and is_a_time:
        return True
    return bool(_KNOWING.search(cliche.before(80) + cliche.after(80)))


def find(document: Document) -> Iterator[Finding]:
    # Titles, headings and jokes play on them.
    for cliche in first_of_each(document.find(_CLICHES)) if document.genre != "humour" else ():
        if cliche.passage.is_prose and not _is_meant(cliche):
            yield Finding(
                f"“{cliche.text}” is a cliché. Say it in your own words, or cut it.", cliche
            )


RULE = Rule(
    find, convention="Readers slide over a phrase that they have met a hundred times.", most=6
)
