"""A title whose words are in no order that English has. It gets no tier."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.word_order import pair_odds, shuffled_odds, words_and_pauses
from viral_or_nah.core.ready.check import Alarm, Check, Objection

_JUMBLED, _A_WORD = 3, 0.2  # log odds; a long title that is shuffled shows it the more
_FEWEST_WORDS = 4
_DOUBLED = re.compile(r"\b(\w+(?: \w+)?) \1\b", re.IGNORECASE)


def find(document: Document) -> Iterator[Objection]:
    title = _DOUBLED.sub(r"\1", document.title)  # a slip, which has its own note
    # A good start can outweigh the rest for the network, so the worst pair of words counts again.
    worst_pair = pair_odds(words_and_pauses(title)).min()
    threshold = _JUMBLED + _A_WORD * len(document.whole_title.words)
    if shuffled_odds(title) - worst_pair > threshold:
        message = f"Does “{document.title}” read as English? Its words seem to be out of order."
        yield Objection(message, document.whole_title, alarm=Alarm.QUESTION)


RULE = Check(
    find,
    applies=lambda document: len(document.whole_title.words) >= _FEWEST_WORDS,
    passed="Title reads as English",
    guideline="The chance was learned from titles that people wrote. It weighs their words more "
    "than their order, so it would flatter a heap of promising words.",
)
