"""An ending that only restates the story, or could close any other."""

from collections.abc import Iterator
from itertools import islice, takewhile

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Sentence
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.piece.padding import has_a_shape, padding, sign_off_odds, words_in
from viral_or_nah.core.notes.rule import Finding, Rule

_SUMMING_UP = Phrases.listed(__package__, "summing-up")
_THRESHOLD = 1.3
_FEWEST_WORDS = 6  # "Good luck!" is a wave, and no ending
_GIVING_UP = 3
_LAST_SENTENCES, _LAST_WORDS = 30, 8


def _sums_up(sentence: Sentence) -> bool:
    """It opens with "In conclusion", "In this post we saw", "I hope this helped" or their kin."""
    signals = _SUMMING_UP.find(sentence.passage)
    return any(each.starts_sentence and each.sentence == sentence for each in signals)


def _last_sentences(document: Document) -> list[Sentence]:
    """From the story's end inwards, after leaving out whatever signs it off."""
    last = (each for passage in reversed(document.prose) for each in reversed(passage.sentences))
    inwards = list(islice(last, _LAST_SENTENCES))
    best, total, end = 0.0, 0.0, 0
    for count, sentence in enumerate(inwards, 1):
        total += sign_off_odds(sentence)
        if total < best - _GIVING_UP or _sums_up(sentence):
            break
        if total > best:
            best, end = total, count
    return inwards[end:]


def _flat_ending(inwards: list[Sentence]) -> list[Sentence]:
    """As `padding` gives it. A summary that announces itself in the last paragraph is one too."""
    last_paragraph = takewhile(lambda each: each.passage is inwards[0].passage, inwards[:-1])
    summaries = [inwards[: n + 2] for n, each in enumerate(last_paragraph) if _sums_up(each)]
    return max(padding(inwards, load_head("flat-ending"), _THRESHOLD), *summaries, [], key=len)


def find(document: Document) -> Iterator[Finding]:
    found = _flat_ending(_last_sentences(document)) if has_a_shape(document) else []
    if words_in(found[:-1]) >= _FEWEST_WORDS:
        *flat, kept = found
        first = flat[-1]
        yield Finding(
            "From here on, the ending only restates the story, or could close any other. "
            f"It could end at “…{' '.join(kept.text.split()[-_LAST_WORDS:])}”",
            first.through(next(each for each in flat if each.passage is first.passage)),
            place="ending",
        )


RULE = Rule(
    find, convention="The last lines are what a reader takes away, just before deciding to clap."
)
