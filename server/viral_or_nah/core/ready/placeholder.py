"""A note to self, or a gap for something, that is still in the text."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency
from viral_or_nah.core.ready.asides import asides, bracketed
from viral_or_nah.core.ready.markers import markers

_OF_TEMPLATES = re.compile(
    r"\b(?:templates?|prompts?|scripts?|formulas?|brackets|placeholders?|syntax|variables?"
    r"|mail merge|form letter|something like|like this)\b",
    re.IGNORECASE,
)
_GAP_ODDS, _NOTE_ODDS = 0.5, 1.5
_INSERTION_ODDS = -1  # only a joke is meant to stay, as in "[insert eye roll]"
_LINK_LABEL = re.compile(r"link(?: to .*)?$|(?:source|url|pdf|paper)$")


def find(document: Document) -> Iterator[Finding]:
    for passage in document.passages:
        free = 0
        for note in sorted(_notes(passage, document), key=lambda each: (each.start, -each.end)):
            if note.start >= free:
                free = note.end
                message = f"“{note.text}” looks like a placeholder. Fill it in or remove it."
                yield Finding(message, note)


def _notes(passage: Passage, document: Document) -> Iterator[Excerpt]:
    for gap in bracketed(passage):
        if gap.is_said and _is_gap(gap, document):
            yield gap
    yield from markers(passage, document)
    if not document.is_verse:
        for aside in asides(passage):
            if aside.is_own and _is_note(aside.text) and not passage.addresses:
                yield aside


def _is_gap(gap: Excerpt, document: Document) -> bool:
    inside = gap.text.strip("[]{}<> ").lower()
    if _LINK_LABEL.match(inside):
        # Where links are unknown, "[source]" may have lost its own.
        is_empty = inside.startswith("link") or document.measurements.links is not None
        return is_empty and not gap.passage.addresses
    # In a story that offers templates, a gap is meant for the reader. Only a note is the writer's.
    if _shows_templates(document) and not _is_note(f"({inside})"):
        return False
    least_odds = _INSERTION_ODDS if inside.startswith("insert ") else _GAP_ODDS
    return load_head("gap").exceeds(f"[{inside}]", least_odds)


@per_document
def _shows_templates(document: Document) -> bool:
    return any(_OF_TEMPLATES.search(passage.text) for passage in document.passages)


def _is_note(text: str) -> bool:
    return load_head("note").exceeds(text, _NOTE_ODDS)


RULE = Rule(
    "body",
    find,
    convention="A placeholder is easy to overlook, and subscribers get the story as it was "
    "when you published.",
    urgency=Urgency.BEFORE_PUBLISHING,
    most=5,
    passed=lambda _: "No placeholders",
)
