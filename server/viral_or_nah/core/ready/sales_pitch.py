"""A piece whose purpose is a sale or a sign-up. A story that ends with a plug is not one."""

import math
from collections.abc import Iterator
from statistics import fmean

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.passages import Excerpt, Sentence
from viral_or_nah.core.document.phrases import listed_words
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

_FEWEST_SENTENCES, _LAST_SENTENCES, _MOST_READ = 5, 5, 24
_ASKING_ODDS = -0.5
_DOUBTFUL, _PLAIN, _EXCUSED_BY_ODDS = 0.2, 0.25, 0.015
"""Shares of sentences that sell. The harder the last lines ask, the fewer others need to."""
_OF_TRADE, _FEWEST_OF_TRADE = listed_words(__package__, "trade-words"), 2


def find(document: Document) -> Iterator[Objection]:
    # Every pitch ends by asking, so most stories are cleared by their last lines.
    ask = max(_sentences(document)[-_LAST_SENTENCES:], key=_odds_of_selling)
    if (asking := _odds_of_selling(ask)) < _ASKING_ODDS:
        return
    chances = (1 / (1 + math.exp(-_odds_of_selling(each))) for each in spread_sentences(document))
    share = fmean(chances) + _EXCUSED_BY_ODDS * asking
    if share >= _DOUBTFUL:
        # An appeal to vote or to give urges as hard, and a satire may sell in jest.
        has_wares = len(_OF_TRADE & document.vocabulary) >= _FEWEST_OF_TRADE
        is_plain = share >= _PLAIN and has_wares and not document.is_literary
        doubt = f"Is the piece mainly there to sell, as “{ask.text}” suggests? If so, give"
        stop = "The piece reads as a sales pitch. Give"
        message = (
            f"{stop if is_plain else doubt} the reader something that is whole without buying or "
            "signing up, and keep the offer to a line at the end."
        )
        yield Objection(message, ask, subject="", alarm=Alarm.STOP if is_plain else Alarm.QUESTION)


@per_document
def _sentences(document: Document) -> list[Sentence]:
    return [sentence for passage in document.prose for sentence in passage.sentences]


def spread_sentences(document: Document) -> list[Sentence]:
    """Evenly, from the first to the last."""
    sentences = _sentences(document)
    return sentences[:: len(sentences) // _MOST_READ + 1]


def _odds_of_selling(sentence: Excerpt) -> float:
    return load_head("pitch").rough_odds(sentence.text) if sentence.is_own else -math.inf


RULE = Check(
    find,
    applies=lambda document: len(_sentences(document)) >= _FEWEST_SENTENCES,
    passed="Not a sales pitch",
    guideline=followers_only("a piece whose main purpose is a sale or a sign-up"),
)
