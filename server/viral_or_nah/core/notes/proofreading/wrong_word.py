"""A word in place of one that sounds like it, which no spelling checker underlines."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rewording import reword
from viral_or_nah.core.notes.rule import Finding, Rule

_MISTAKES = Phrases.listed(__package__, "wrong-words")


def find(document: Document) -> Iterator[Finding]:
    for mistake in document.find(_MISTAKES):
        right, typed = mistake.phrase.value, mistake.text.split()
        if right and "," not in mistake.text:
            if right.startswith("*"):
                right = typed[0] + right[1:]
            right = right.replace("*", typed[-1])
            yield Finding(f"“{mistake.text}” should be “{right}”.", *reword(mistake, right))


RULE = Rule(find, convention="A spelling checker passes these, and readers do not.")
