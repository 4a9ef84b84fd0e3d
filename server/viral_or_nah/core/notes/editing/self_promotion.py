"""More than two of the writer's own things pressed on the reader at the end."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Mention, Phrases
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.piece.padding import sign_off_odds
from viral_or_nah.core.notes.rule import Finding, Rule

_WARES = Phrases.listed(__package__, "self-promotion")
_MOST, _LAST_PARAGRAPHS = 2, 8
_OWNERS = frozenset({"me", "my", "us", "our"})
_LEAST_ODDS, _LEAST_WITH_MY = 0, -1.5


def _is_a_plug(ware: Mention) -> bool:
    """Its sentence signs off or sells, where a story would only speak of a book or of Twitter."""
    odds = max(sign_off_odds(ware.sentence), load_head("pitch").rough_odds(ware.sentence.text))
    is_owned = ware.passage.addresses or not _OWNERS.isdisjoint(ware.sentence.words)
    return bool(is_owned) and odds > (_LEAST_WITH_MY if "my" in ware.words else _LEAST_ODDS)


def find(document: Document) -> Iterator[Finding]:
    last = document.prose[-_LAST_PARAGRAPHS:]
    asks = [each for passage in last for each in _WARES.find(passage) if _is_a_plug(each)]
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
