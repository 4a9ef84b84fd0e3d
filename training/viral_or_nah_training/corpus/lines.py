"""Find a scraped story's lines again, so that a file of labels need hold none of its text."""

import re
from hashlib import sha256

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.document.words import split_words
from viral_or_nah_training.corpus.bodies import PARAGRAPH_BREAK

_GLUED = re.compile(r"\b([A-Za-z][a-z]+)([A-Z][a-z]*)\b")
_GLUED_AFTER_A_STOP = re.compile(
    r"(?<=[a-z\"”)][.!?:]|[.!?][\"”])(?=[A-Z][a-z]|I |#?\d\d?[.):] ?[A-Z])"
)


def line_hash(text: str) -> str:
    return sha256(" ".join(split_words(text)).encode()).hexdigest()[:8]


def unglued(body: str) -> str:
    """Scrapers join a heading to its paragraph, as in "Getting startedFirst, open it"."""
    known = load_lexicon().rarities

    def parted(found: re.Match[str]) -> str:
        is_name = found[0].lower() in known or body.count(found[0]) > 1
        are_words = all(word.lower() in known for word in found.groups())
        return PARAGRAPH_BREAK.join(found.groups()) if are_words and not is_name else found[0]

    return _GLUED_AFTER_A_STOP.sub(PARAGRAPH_BREAK, _GLUED.sub(parted, body))
