"""A title whose end a preview would cut off."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.bait import is_bait
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule, Urgency

# Medium states no limit. This is about where the previews in the corpus end in an ellipsis.
_MOST_CHARACTERS = 100
_TWO_PARTS = re.compile(rf"(.{{20,{_MOST_CHARACTERS}}}?)(?::| [—–|-]) (.{{20,}})")


def _is_cut_off(document: Document) -> bool:
    return len(document.title) > _MOST_CHARACTERS


def find(document: Document) -> Iterator[Finding]:
    if not _is_cut_off(document):
        return
    measured = (
        f"The title has {len(document.title)} characters, "
        f"and previews cut titles off at about {_MOST_CHARACTERS}."
    )
    parts = _TWO_PARTS.fullmatch(document.title)
    if parts and not document.subtitle and not is_bait(document.measurements.title):
        advice = f"Keep “{parts[1]}”, and make “{parts[2]}” the subtitle."
    else:
        advice = "Shorten it, with the main idea first."
    yield Finding(f"{measured} {advice}", document.whole_title)


RULE = Rule(
    "title",
    find,
    Contrast(
        f"with a title of up to {_MOST_CHARACTERS} characters",
        "with a longer one",
        lambda document: not _is_cut_off(document),
    ),
    convention="Readers choose from the part of the title that they can see.",
    urgency=Urgency.WHOLE_PIECE,
)
