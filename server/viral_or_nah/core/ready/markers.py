"""The marks that stand for what is still to come, such as TK and XX, and their look-alikes."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.ready.check import Alarm, Suspect, listed_patterns

_PLAIN, _DOUBTFUL = listed_patterns("markers"), listed_patterns("doubtful-markers")
_STAND_IN, _INNOCENT = listed_patterns("stand-in-titles"), listed_patterns("innocent-markers")
_CLUE = re.compile(r"TK|TODO|FIXME|TBD|X|xx|\?\?|___|orem ipsum|HERE|asdf|tktk|\([A-Z]{3}")
_NAME = re.compile(r"\b(?:TK(?! Maxx)|TODO|FIXME)\b")
_MAY_BE_A_PERSON = re.compile(r"\b(?:to|with|by|from|and|thanks?|ask|tell|for) TK(?: *[,.!?]|$)")
_OTHER_MEANINGS = Phrases.listed(__package__, "other-meanings")


def markers(passage: Passage, document: Document) -> Iterator[Suspect]:
    for alarm, mark in _marks(passage):
        name = "".join(mark.words[:1])
        if name not in _subjects(document):
            yield alarm, mark
        elif name not in document.whole_title.words:
            yield Alarm.QUESTION, mark


@per_passage
def _marks(passage: Passage) -> list[Suspect]:
    is_heading = passage.role in ("title", "subtitle", "heading")
    found = [(Alarm.STOP, mark) for mark in passage.matches(_STAND_IN)] if is_heading else []
    if _CLUE.search(passage.text):
        for alarm, pattern in ((Alarm.STOP, _PLAIN), (Alarm.QUESTION, _DOUBTFUL)):
            for mark in filter(_is_meant, passage.matches(pattern)):
                is_person = _MAY_BE_A_PERSON.search(mark.before(8) + mark.text + mark.after(2))
                found.append((Alarm.QUESTION if is_person else alarm, mark))
    return found


def _is_meant(mark: Excerpt) -> bool:
    if mark.text.endswith("HERE"):  # a gap for a quotation stands in quotation marks
        return mark.passage.role not in ("code", "quotation")
    return mark.is_said and not _is_innocent(mark)


def _is_innocent(mark: Excerpt) -> bool:
    """It is a name, or a noun, as in "my friend TK" and "a TODO list"."""
    around = f"{mark.before(30)}«{mark.text.rstrip(':')}»{mark.after(30)}"
    has_surname = mark.passage.is_prose and re.search("«TK» [A-Z][a-z]", around)
    return bool(has_surname or _INNOCENT.search(around))


@per_document
def _subjects(document: Document) -> set[str | None]:
    """The marks that mean something else somewhere in this story, and so may anywhere."""
    uses = (use for passage in document.passages for use in passage.matches(_NAME))
    names = {use.text.lower() for use in uses if _is_innocent(use)}
    return names | {sign.phrase.value for sign in document.find(_OTHER_MEANINGS)}
