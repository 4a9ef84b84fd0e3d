"""Sentence after sentence that opens with the same words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.notes.rule import Finding, Rule

# A run of "Maybe" or "Some days" is always meant.
_OPENING = re.compile(
    r"(?!(?:Maybe|Perhaps|Or|Some|No|Not|Never|Every|Because|If)\b)([A-Z][a-z]*)[ ’']\w+"
)
_PRONOUNS = ("I", "You", "He", "She", "It", "We", "They")
_FEWEST = 4  # three in a row are a figure of speech
_SHORT_SENTENCE = 45  # characters
_AFTER_A_STOP = re.compile(r"[.!?]\s+([A-Z][a-z]*)")


def _may_hold_a_run(passage: Passage) -> bool:
    """Far quicker than splitting its sentences."""
    openings = _AFTER_A_STOP.findall(passage.text)
    return any(a == b == c for a, b, c in zip(openings, openings[1:], openings[2:], strict=False))


def _run(passage: Passage) -> tuple[str, list[Excerpt]] | None:
    """Two words alike are heard in any sentences, and a pronoun in short ones."""
    found = [(_OPENING.match(passage.text, each.start), each) for each in passage.sentences]
    for word, group in groupby(found, key=lambda each: each[0] and each[0][1]):
        openings, sentences = zip(*((each and each[0], at) for each, at in group), strict=True)
        if not word or len(sentences) < _FEWEST or not sentences[0].is_own:
            continue
        run = sentences[0].through(sentences[-1])
        commonest, times = Counter(openings).most_common(1)[0]
        are_short = len(run.text) <= _SHORT_SENTENCE * len(sentences)
        if times >= _FEWEST or (are_short and word in _PRONOUNS):
            return commonest if times == len(sentences) else word, list(sentences)
    return None


def find(document: Document) -> Iterator[Finding]:
    for passage in document.prose if document.genre not in ("poem", "humour") else ():
        if _may_hold_a_run(passage) and (run := _run(passage)):
            opening, sentences = run
            yield Finding(
                f"{len(sentences)} sentences in a row open with “{opening}”. Unless you want "
                "the drumbeat, join some of them or turn one round.",
                sentences[0].through(sentences[-1]),
            )


RULE = Rule(
    "body", find, convention="Readers begin to hear the pattern, and lose the sense.", most=2
)
