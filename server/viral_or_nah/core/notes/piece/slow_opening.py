"""An opening that warms up with a greeting, a biography, a definition or truisms."""

from collections.abc import Iterator
from textwrap import shorten

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.piece.padding import has_a_shape, padding, words_in
from viral_or_nah.core.notes.rule import Finding, Rule

_THRESHOLD = 1.1
_FEWEST_WORDS = 10  # a bare "Hello!" delays nobody
_WORDS_OF_A_READ = 130


def find(document: Document) -> Iterator[Finding]:
    inwards = (sentence for passage in document.prose for sentence in passage.sentences)
    found = padding(inwards, load_head("warm-up"), _THRESHOLD) if has_a_shape(document) else []
    if (words := words_in(found[:-1])) >= _FEWEST_WORDS:
        message = (
            f"The story could start here. The {words} words before this, from "
            f"“{shorten(found[0].text, 50, placeholder='…')}”, only warm up."
        )
        if words > _WORDS_OF_A_READ:
            message += " Medium counts a read at 30 seconds, which are over by then."
        yield Finding(message, found[-1], place="opening")


RULE = Rule(find, convention="Readers decide in the first lines whether to stay.")
