"""A paragraph that fills a phone's screen."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule

_MOST_WORDS = 250


def find(document: Document) -> Iterator[Finding]:
    long = [passage for passage in document.prose if passage.length > _MOST_WORDS]
    if long and not document.is_literary:
        for passage in sorted(long, key=lambda passage: -passage.length):
            yield Finding(
                f"This paragraph has {len(passage.text.split()):,} words. "
                "Break it where the thought turns.",
                passage.first_words,
            )


RULE = Rule(find, convention="On a phone, a paragraph of this length fills the screen.", most=2)
