"""An appeal to research that is neither named nor linked."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.editing.sourcing import has_source, lists_references
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_APPEALS = Phrases(
    "(studies|research|science|statistics) (has|have|) (consistently|repeatedly|also|) "
    "(show|shows|shown|suggest|suggests|prove|proves|proven)",
    "(studies|researchers|scientists|a study|one study|a recent study) (has|have|) found",
    "according to (research|studies|science|experts)",
    "according to (a|one) (recent|new|) (study|survey|poll)",
    "scientifically proven",
)
_FIGURE = re.compile(r"%|per ?cent")


def find(document: Document) -> Iterator[Finding]:
    if document.measurements.links is None or document.is_literary:
        return
    for appeal in document.find(_APPEALS):
        # A figure has a note of its own.
        if not appeal.passage.is_prose or _FIGURE.search(appeal.after(120)):
            continue
        if not has_source(appeal, document) and not lists_references(document):
            yield Finding(f"“{appeal.text}”: which research? Name it, or link to it.", appeal)


RULE = Rule(
    "body",
    find,
    convention="Medium's curators count claims with no source against a Boost.",
    urgency=Urgency.NOTICEABLE,
    most=2,
)
