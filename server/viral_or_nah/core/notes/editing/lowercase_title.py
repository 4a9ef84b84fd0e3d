"""A title that starts without a capital, and uses them later."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule

# Only words that cannot be a name with a spelling of its own, such as "npm" or "bell hooks".
_ORDINARY_START = re.compile(r"(?:a|an|how|i|my|on|the|this|what|when|why|you|your) ")


def find(document: Document) -> Iterator[Finding]:
    start = _ORDINARY_START.match(document.title)
    # With no capital at all, it is a style.
    if start and not document.title.islower():
        yield Finding(
            f"The title starts with a lowercase “{start[0].strip()}”. Give it a capital.",
            document.whole_title,
            document.title[0].upper() + document.title[1:],
        )


RULE = Rule(
    "title",
    find,
    convention="A title in title case or sentence case looks finished.",
)
