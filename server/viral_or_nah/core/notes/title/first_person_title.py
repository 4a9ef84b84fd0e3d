"""A personal story under a title that passes it off as general advice."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule

# Not the numeral, as in "Part I" and "World War I", nor "I/O" or "A.I.".
_FIRST_PERSON = re.compile(
    r"(?<![./&-])(?<!part )(?<!war )\b(?:i(?![/.-]\w)|my|me)\b", re.IGNORECASE
)
_GENERAL = re.compile(
    r"\b(?:how to|tips|lessons|ways?|advice|strategies|steps|guide|everyone|should)\b"
    r"|\b(?:needs? to|your?)\b"
    r"|^the (?:importance|benefits|power|value|art|key|secret) (?:of|to) ",
    re.IGNORECASE,
)
_MEMOIR_SHARE, _ADVICE_SHARE = 0.065, 0.01  # an opinion piece says "I" too, but less often


def find(document: Document) -> Iterator[Finding]:
    if not _GENERAL.search(document.title) or document.is_literary:
        return
    has_a_voice = _FIRST_PERSON.search(f"{document.title} {document.subtitle}")
    advises = document.share_of("you", "your") >= _ADVICE_SHARE
    if document.share_of("i", "me", "my") >= _MEMOIR_SHARE and not has_a_voice and not advises:
        yield Finding(
            "The title reads as general advice, but the story is your own experience. "
            "Let the title say so, with “I” or “my”.",
            document.whole_title,
        )


RULE = Rule(
    find,
    Contrast(
        "with “I”, “me” or “my” in the title",
        "without",
        lambda document: bool(_FIRST_PERSON.search(document.title)),
    ),
)
