"""A title that baits."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.encoder.bait import FEWEST_WORDS, bait_level
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

_WORDS_NAMED, _SHORT_LINE = 5, 7
_UNBROKEN = re.compile(r'[^"“”():.?!]+')


def objections(line: Passage, document: Document) -> Iterator[Objection]:
    if level := bait_level(line):
        alarm = Alarm.QUESTION if document.is_literary else Alarm(level)
        words, fault = _baiting_words(line), "or promise more than the story gives"
        doubt = f"Does “{words}” hold back the subject, {fault}? If so, say"
        stop = f"The {line.head} reads as clickbait, for “{words}”. Name the subject, and say"
        message = f"{stop if alarm is Alarm.STOP else doubt} plainly what the reader will get."
        yield Objection(message, line.whole, alarm=alarm)


def _baiting_words(line: Passage) -> str:
    """The likeliest few of a long line, which cross no quotation mark and no stop."""
    starts = range(len(line.words) - _WORDS_NAMED + 1) if len(line.words) > _SHORT_LINE else ()
    runs = (line.excerpt(first, _WORDS_NAMED).text for first in starts)
    return max(
        filter(_UNBROKEN.fullmatch, runs), key=load_head("bait").rough_odds, default=line.text
    )


RULE = Check(
    lambda document: objections(document.whole_title.passage, document),
    applies=lambda document: len(document.whole_title.words) >= FEWEST_WORDS,
    passed="No clickbait in the title",
    guideline=followers_only("a story with a clickbait title or subtitle"),
)
