"""A run of the wording that language models and brochures share. It names no author."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases, first_of_each, runs
from viral_or_nah.core.notes.rule import Finding, Rule

_STOCK = Phrases.listed(__package__, "stock-phrasing")
_RUN = 3  # a strong phrase counts twice
_WIDEST_GAP = 120  # characters
_MOST_NAMED = 3


def find(document: Document) -> Iterator[Finding]:
    if document.genre == "humour":
        return
    for run in runs(document.find(_STOCK), _WIDEST_GAP):
        phrases = list(first_of_each(run))
        weight = sum(2 if each.phrase.value else 1 for each in phrases)
        if weight >= _RUN:
            named = ", ".join(f"“{each.text}”" for each in phrases[:_MOST_NAMED])
            yield Finding(
                f"Stock phrases pile up here: {named}. Put a fact or an example in their place.",
                run[0].sentence.through(run[-1].sentence),
            )


RULE = Rule(
    find,
    convention="Readers take such a run for a machine's, whoever wrote it, and start to skim.",
    most=4,
)
