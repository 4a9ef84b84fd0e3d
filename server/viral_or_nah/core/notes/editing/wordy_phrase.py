"""Several words where fewer say the same."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases, first_of_each
from viral_or_nah.core.notes.rewording import reword
from viral_or_nah.core.notes.rule import Finding, Rule

_WORDY = Phrases.listed(__package__, "wordy")


def find(document: Document) -> Iterator[Finding]:
    # A poem counts its own syllables, and a comic voice is pompous on purpose.
    if document.genre in ("poem", "humour"):
        return
    for phrase in first_of_each(
        each for each in document.find(_WORDY) if each.passage.role != "heading"
    ):
        shorter = phrase.phrase.value
        if shorter is None:
            yield Finding(f"“{phrase.text}” is wordy. Recast the sentence without it.", phrase)
        elif shorter:
            message = f"“{phrase.text}” is a long way to say “{shorter}”."
            yield Finding(message, *reword(phrase, shorter))
        else:
            yield Finding(f"“{phrase.text}” only delays the point. Cut it.", *reword(phrase, ""))


RULE = Rule(find, convention="Words that carry nothing hide those that do.", most=6)
