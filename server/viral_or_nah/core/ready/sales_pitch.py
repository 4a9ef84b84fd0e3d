"""A piece whose purpose is a sale or a sign-up. A story that ends with a plug is not one."""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_LAST_PASSAGES, _LAST_SENTENCES = 3, 5
_MOST_READ = 24  # sentences
_ASKING_ODDS = 0.5
_LEAST_SHARE, _EXCUSED_BY_ODDS = 0.29, 0.015
"""Of sentences that sell. The harder the last lines ask, the fewer others need to."""
_FEWEST_SENTENCES = 5


def find(document: Document) -> Iterator[Finding]:
    if document.is_literary:
        return
    # Every pitch ends by asking, so most stories are cleared by their last lines.
    odds = {sentence: _odds_of_selling(sentence) for sentence in _last_sentences(document)}
    ask = max(odds, key=odds.__getitem__, default=None)
    if ask is None or odds[ask] < _ASKING_ODDS:
        return
    chances = [1 / (1 + math.exp(-_odds_of_selling(each))) for each in spread_sentences(document)]
    least_share = _LEAST_SHARE - _EXCUSED_BY_ODDS * odds[ask]
    if len(chances) >= _FEWEST_SENTENCES and fmean(chances) >= least_share:
        yield Finding(
            "The piece reads as a sales pitch. Give the reader something that is whole without "
            "buying or signing up, and keep the offer to a line at the end.",
            ask,
        )


def _last_sentences(document: Document) -> Sequence[Excerpt]:
    passages = document.prose[-_LAST_PASSAGES:]
    return [each for passage in passages for each in passage.sentences][-_LAST_SENTENCES:]


def spread_sentences(document: Document) -> Sequence[Excerpt]:
    """Evenly, from the first to the last."""
    sentences = [each for passage in document.prose for each in passage.sentences]
    return sentences[:: len(sentences) // _MOST_READ + 1]


def _odds_of_selling(sentence: Excerpt) -> float:
    return load_head("pitch").rough_odds(sentence.text) if sentence.is_own else -math.inf


RULE = Rule(
    "body",
    find,
    convention="Medium's guidelines are reported to keep a piece whose main purpose is a sale or "
    "a sign-up from readers who don't follow you.",
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "Not a sales pitch" if document.prose else None,
)
