"""More than two of the writer's own things pressed on the reader at the end."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule

_PROMOTIONS = Phrases.listed(__package__, "self-promotion")
_MOST = 2
_LAST_PASSAGES = 8


def find(document: Document) -> Iterator[Finding]:
    last = [each for each in document.passages[-_LAST_PASSAGES:] if not each.head]
    asks = [each for found in map(_PROMOTIONS.find, last) for each in found]
    kinds = list(dict.fromkeys(each.phrase.value or "" for each in asks))
    if len(kinds) > _MOST:
        together = [each for each in asks if each.passage is asks[0].passage]
        yield Finding(
            f"The ending promotes {len(kinds)} things: {', '.join(kinds)}. "
            "Keep the one or two that matter most.",
            asks[0].sentence.through(together[-1].sentence),
            place="ending",
        )


RULE = Rule(
    find, convention="Medium's curators count more than one or two of these against a Boost."
)
