"""Text as people are shown it, wherever that is."""

import re

# Escape codes, marks that reverse the direction of text, and bytes of a name that are not text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that a terminal or a spreadsheet will show, and not obey."""
    return _UNPRINTABLE.sub("", " ".join(text.split())).strip()


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
