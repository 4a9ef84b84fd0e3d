"""Clickbait: a line that holds back its subject, or promises or threatens beyond belief."""

from viral_or_nah.core.document.passages import Passage, per_passage, read_head
from viral_or_nah.core.encoder.heads import load_head

# Log odds, for doubtful and for blatant. A subtitle leans on its title, and may leave more unsaid.
_IN_A_TITLE, _IN_A_SUBTITLE = (-0.2, 2.5), (1.25, 4)
FEWEST_WORDS = 3


@per_passage
def bait_level(line: Passage) -> int:
    """0 for none, 1 for doubtful and 2 for blatant. Bait that is quoted, to discuss it, is none."""
    if len(line.words) < FEWEST_WORDS:
        return 0
    text = line.own_text if len(line.own_words) >= FEWEST_WORDS else line.text
    return load_head("bait").level(
        text, *_IN_A_SUBTITLE if line.head == "subtitle" else _IN_A_TITLE
    )


def is_bait(title: str) -> bool:
    """Even doubtfully."""
    return bait_level(read_head("title", title)) > 0
