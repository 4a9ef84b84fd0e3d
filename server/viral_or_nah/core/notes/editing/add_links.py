"""An appeal to research that is neither named nor linked."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.editing.sourcing import has_source
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_APPEALS = Phrases(
    "(studies|research|science|statistics|surveys|scientists|researchers|psychologists|experts) "
    "(has|have|) (consistently|repeatedly|also|long|now|) (show|shows|shown|suggest|suggests|prove|"
    "proves|proven|proved|found|linked|confirm|confirms|confirmed|indicate|indicates|agree|say)",
    "(a|one) (recent|new|) (study|survey|poll) (has|) (found|showed|shows|shown|suggests|revealed)",
    "according to (research|studies|science|experts|scientists|researchers|psychologists)",
    "according to (a|one) (recent|new|) (study|survey|poll)",
    "(scientifically|clinically) proven",
)
_FIGURE = re.compile(r"%|per ?cent")


def find(document: Document) -> Iterator[Finding]:
    if document.measurements.links is None or document.is_literary:
        return
    for appeal in document.find(_APPEALS):
        # A figure has a note of its own.
        if not appeal.passage.is_prose or _FIGURE.search(appeal.after(120)):
            continue
        if not has_source(appeal, document):
            yield Finding(f"“{appeal.text}”: which research? Name it, or link to it.", appeal)


RULE = Rule(
    "body",
    find,
    convention="Medium's curators count claims with no source against a Boost.",
    urgency=Urgency.NOTICEABLE,
    most=2,
)
