"""Text that cannot be followed: words in no order that English has."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.encoder.word_order import pair_odds, words_and_pauses
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

# Log odds against an order that someone meant. Halting English still scores above zero.
_DOUBTFUL, _JUMBLED, _JUMBLED_A_WORD = -12, -20, -0.12
_FEWEST_WORDS = 20


def find(document: Document) -> Iterator[Objection]:
    for is_odd, passages in groupby(document.prose, key=lambda passage: _odds(passage) <= 0):
        run = list(passages)
        if is_odd and (alarm := _alarm(run)):
            start = next(passage for passage in run if _odds(passage)).first_words
            doubt = f"Can a reader follow the words from “{start.text}” on? If not, rewrite"
            stop = "From here the words are in no order that a reader can follow. Rewrite"
            message = f"{stop if alarm is Alarm.STOP else doubt} them as sentences, or cut them."
            yield Objection(message, start, alarm=alarm)


@per_passage
def _odds(passage: Passage) -> float:
    return float(pair_odds(words_and_pauses(passage.own_text)).sum())


def _alarm(run: list[Passage]) -> Alarm:
    """Each pair of words counts once, so that an odd refrain does not add up."""
    odds: dict[tuple[str, str], float] = {}
    for words in (words_and_pauses(passage.own_text) for passage in run if _odds(passage)):
        odds.update(zip(pairwise(words), pair_odds(words).tolist(), strict=True))
    total = sum(odds.values())
    if len(odds) < _FEWEST_WORDS or total >= min(_DOUBTFUL, _JUMBLED_A_WORD * len(odds)):
        return Alarm.NONE
    return Alarm.STOP if total < _JUMBLED else Alarm.QUESTION


RULE = Check(
    find,
    applies=lambda document: document.prose_words >= _FEWEST_WORDS and not document.is_verse,
    passed="No jumbled text",
    guideline=followers_only("writing that cannot be followed"),
)
