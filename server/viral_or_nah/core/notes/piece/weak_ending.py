"""An ending that only restates the story, or could close any other."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Sentence
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.piece.padding import (
    WORTH_A_NOTE,
    has_a_shape,
    mean_odds,
    padding,
    sign_off_odds,
    words_in,
)
from viral_or_nah.core.notes.rule import Finding, Rule

_SUMMING_UP = Phrases.listed(__package__, "summing-up")
_PLATITUDES = Phrases.listed(__package__, "platitudes")
_NAME_OR_FIGURE = re.compile(r"[a-z,] [A-Z][a-z]|\d")
_ERRAND = re.compile(
    r"\b(?:let (?:me|us) know|feel free|comments?|questions|contribute|contact|visit|stay tuned"
    r"|next (?:one|post|article|part|time)|part (?:\d|two))\b|:$",
    re.IGNORECASE,
)
_GIVING_UP = 3  # log odds
_LAST_SENTENCES, _LAST_WORDS, _FEW_WORDS = 30, 8, 45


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
    """As `padding` gives it, or a summary that announces itself and is short or says nothing."""
    head = load_head("flat-ending")
    if found := padding(inwards, head, _PLATITUDES):
        return found
    last_paragraph = takewhile(lambda each: each.passage is inwards[0].passage, inwards[:-1])
    for start in reversed([n for n, each in enumerate(last_paragraph, 1) if _sums_up(each)]):
        has_news = any(_NAME_OR_FIGURE.search(each.text) for each in inwards[:start])
        is_slight = words_in(inwards[:start]) <= _FEW_WORDS and not has_news
        if is_slight or mean_odds(inwards[:start], head) > 0:
            return inwards[: start + 1]
    return []


def _is_courtesy(close: list[Sentence]) -> bool:
    """A brief "I hope this helps" does no harm, and an invitation has a job to do."""
    is_brief_hope = words_in(close) < WORTH_A_NOTE and "hope" in close[-1].text.lower()
    return is_brief_hope or any(_ERRAND.search(each.text) for each in close)


def find(document: Document) -> Iterator[Finding]:
    found = _flat_ending(_last_sentences(document)) if has_a_shape(document) else []
    if found and not _is_courtesy(found[:-1]):
        *flat, kept = found
        first, last_words = flat[-1], " ".join(kept.text.split()[-_LAST_WORDS:])
        # A chart or a listing may stand between them.
        gap = document.block_numbers[first.passage] - document.block_numbers[kept.passage]
        is_an_end = gap <= 1 and not last_words.endswith(":")
        yield Finding(
            "This close only restates the story, or could end any other. Write one that only this "
            f"story could have, or end {f'at “…{last_words}”' if is_an_end else 'just before it.'}",
            first.through(next(each for each in flat if each.passage is first.passage)),
            place="ending",
        )


RULE = Rule(
    find, convention="The last lines are what a reader takes away, just before deciding to clap."
)
