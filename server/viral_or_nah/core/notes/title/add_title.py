"""A story with no title."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule


def find(document: Document) -> Iterator[Finding]:
    if not document.title:
        yield Finding(
            "There is no title yet. Add one that says what the reader will get.", place="title"
        )


RULE = Rule(find, convention="Without a title, previews show the story's first words.")
