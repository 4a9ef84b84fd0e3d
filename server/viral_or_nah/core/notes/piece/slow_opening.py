"""An opening that warms up with a greeting, a biography, a definition or truisms."""

import re
from collections.abc import Iterator
from textwrap import shorten

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.piece.padding import WORTH_A_NOTE, has_a_shape, padding, words_in
from viral_or_nah.core.notes.rule import Finding, Rule

_SIGNS = Phrases.listed(__package__, "warming-up")
_WORDS_OF_A_READ = 130
# No story can start with a fragment, or with a line that leans on the one before.
_NO_START = re.compile(
    r"(?:And|So|Or|As|It|That|They|For (?:instance|example))\b|(?:\S+ ){0,5}[Tt]h(?:is|ese|ose)\b"
    r"|(?:\S+ ){0,3}\S+$"
)


def find(document: Document) -> Iterator[Finding]:
    inwards = (sentence for passage in document.prose for sentence in passage.sentences)
    found = padding(inwards, load_head("warm-up"), _SIGNS) if has_a_shape(document) else []
    if (words := words_in(found[:-1])) >= WORTH_A_NOTE and not _NO_START.match(found[-1].text):
        message = (
            f"The {words} words from “{shorten(found[0].text, 50, placeholder='…')}” only warm up. "
            "Start here or later, and work in what you need of them."
        )
        if words > _WORDS_OF_A_READ:
            message += " Medium counts a read at 30 seconds, which are over by then."
        yield Finding(message, found[-1], place="opening")


RULE = Rule(find, convention="Readers decide in the first lines whether to stay.")
