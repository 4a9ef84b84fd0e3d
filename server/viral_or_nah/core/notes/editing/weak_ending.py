"""An ending that only sums up."""

from collections.abc import Iterator
from itertools import chain

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_SUMMING_UP = Phrases.listed(__package__, "summing-up")
_LAST_PARAGRAPHS = 3  # thanks and a byline may follow the ending


def find(document: Document) -> Iterator[Finding]:
    # Readers of a tutorial expect its steps to be gathered up.
    if document.is_literary or document.has_code:
        return
    for signal in chain(*map(_SUMMING_UP.find, document.prose[-_LAST_PARAGRAPHS:])):
        is_last = document.place_of(signal.passage) == "ending"
        if is_last and signal.starts_sentence and signal.is_own:
            yield Finding(
                f"“{signal.text}” announces a summary of what the reader has just read. "
                "End on something new, such as a consequence, an image or a next step.",
                signal.sentence,
            )


RULE = Rule(
    "ending",
    find,
    convention="The last lines are what a reader takes away, just before deciding to clap.",
    urgency=Urgency.WHOLE_PIECE,
    most=1,
)
