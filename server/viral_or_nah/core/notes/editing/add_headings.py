"""A long article known to have no headings."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule

_LONG_ARTICLE_WORDS = 1200
_NARRATIVE_SHARE = 0.04


def _tells_a_story(document: Document) -> bool:
    narrating = document.share_of("he", "she", "his", "her", "was", "were", "had")
    return document.is_personal or document.is_literary or narrating >= _NARRATIVE_SHARE


def find(document: Document) -> Iterator[Finding]:
    is_long = document.prose_words >= _LONG_ARTICLE_WORDS
    if is_long and document.measurements.headings == 0 and not _tells_a_story(document):
        yield Finding(
            f"The story runs for {document.prose_words:,} words with no heading. "
            "Add one where the subject turns."
        )


RULE = Rule(
    "body", find, convention="Headings let readers skim an article and find their place again."
)
