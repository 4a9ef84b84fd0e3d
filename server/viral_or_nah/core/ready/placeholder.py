"""A note to self, or a gap for something, that is still in the text."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases, listed_words
from viral_or_nah.core.encoder.heads import HeadName, load_head
from viral_or_nah.core.ready.asides import asides, bracketed
from viral_or_nah.core.ready.check import Alarm, Check, Objection, Suspect, outermost
from viral_or_nah.core.ready.markers import markers

_THRESHOLDS = {"gap": (0, 1), "note": (1.25, 3)}  # log odds, for a question and for a stop
_MATERIAL = listed_words(__package__, "draft-material")
_LINK_LABEL = re.compile(r"link(?: to .*)?$|(?:source|url|pdf|paper)$")
_ANONYMITY = re.compile(r"real name|withheld|changed|redacted|omitted|removed")
_TEMPLATE_SIGNS = Phrases.listed(__package__, "template-signs")
_TEMPLATE_REACH = 6  # passages after its sign
_SALUTATION = re.compile(r"\b(?:Dear|Hi|Hello|Hey) [\[{<]")


def find(document: Document) -> Iterator[Objection]:
    for place, passage in enumerate(document.passages):
        found = [*_gaps_in_context(document, place), *markers(passage, document)]
        found += _notes(passage) if not document.is_verse else ()
        for alarm, note in outermost(found):
            doubt = f"Is “{note.text}” a note to yourself? If so, fill it in or remove it."
            stop = f"“{note.text}” looks like a placeholder. Fill it in or remove it."
            yield Objection(stop if alarm is Alarm.STOP else doubt, note, alarm=alarm)


def _gaps_in_context(document: Document, place: int) -> list[Suspect]:
    """In a template a gap is meant for the reader, and only a note may be the writer's."""
    passage = document.passages[place]
    # In a tutorial, "<your key>" and "{name}" are syntax.
    gaps = [(a, gap) for a, gap in _gaps(passage) if gap.text[0] == "[" or not document.has_code]
    if not gaps:
        return []
    near = (document.passages[0], *document.passages[max(place - _TEMPLATE_REACH, 0) : place + 2])
    if any(_TEMPLATE_SIGNS.find(each) or _SALUTATION.search(each.text) for each in near):
        return [(Alarm.QUESTION, gap) for _, gap in gaps if _is_plain_note(gap)]
    return [(Alarm.QUESTION, gap) for _, gap in gaps] if len(gaps) > 2 else gaps


def _is_plain_note(gap: Excerpt) -> bool:
    return len(gap.words) > 1 and _judged("note", f"({gap.text[1:-1]})", gap) is Alarm.STOP


@per_passage
def _gaps(passage: Passage) -> list[Suspect]:
    return [(alarm, gap) for gap in bracketed(passage) if (alarm := _gap_alarm(gap))]


def _gap_alarm(gap: Excerpt) -> Alarm:
    inside = gap.text.strip("[]{}<> ").lower()
    is_a_label = gap.passage.head and gap.start == 0 and _MATERIAL.isdisjoint(gap.words)
    if is_a_label or not gap.is_said or _ANONYMITY.search(inside):
        return Alarm.NONE
    if _LINK_LABEL.match(inside):
        # Pasting loses the link behind "[source]".
        is_plain = inside.startswith("link ") or gap.text.isupper()
        return Alarm.NONE if gap.passage.addresses else Alarm.STOP if is_plain else Alarm.QUESTION
    return _judged("gap", f"[{inside}]", gap)


@per_passage
def _notes(passage: Passage) -> list[Suspect]:
    found = (each for each in asides(passage) if each.is_own and not passage.addresses)
    return [(alarm, note) for note in found if (alarm := _judged("note", note.text, note))]


def _judged(head: HeadName, line: str, note: Excerpt) -> Alarm:
    """A stop takes a second witness: that the note names something for the draft."""
    doubtful, plain = _THRESHOLDS[head]
    thresholds = [doubtful + 1] if _MATERIAL.isdisjoint(note.words) else [doubtful, plain]
    return Alarm(load_head(head).level(line, *thresholds))


RULE = Check(
    find,
    applies=lambda document: document.passages,
    passed="No placeholders",
    guideline="A placeholder is easy to overlook, and subscribers get the story as it was when "
    "you published.",
)
