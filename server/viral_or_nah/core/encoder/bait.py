"""Clickbait: a line that holds back its subject, or promises or threatens beyond belief."""

import re

from viral_or_nah.core.encoder.heads import load_head

WHY_NOT_BAIT = (
    "Medium's guidelines are reported to keep a story with a clickbait title or subtitle from "
    "readers who don't follow you."
)

# Log odds. A subtitle leans on its title, and so may leave more unsaid.
_IN_A_TITLE, _IN_A_SUBTITLE = 0, 1.25
_FEWEST_WORDS = 3
_QUOTATION = re.compile(r'["“][^"“”]*["”]')


def is_bait(line: str, *, as_subtitle: bool = False) -> bool:
    """Bait that the line quotes, to discuss it, does not count."""
    own = _QUOTATION.sub("", line)
    if len(own.split()) < _FEWEST_WORDS:
        own = line
    threshold = _IN_A_SUBTITLE if as_subtitle else _IN_A_TITLE
    return len(own.split()) >= _FEWEST_WORDS and load_head("bait").exceeds(own, threshold)
