"""The marks that stand for what is still to come, such as TK and XX, and their look-alikes."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.ready.check import Alarm, Suspect, listed_patterns

_PLAIN, _DOUBTFUL = listed_patterns("markers"), listed_patterns("doubtful-markers")
_STAND_IN, _INNOCENT = listed_patterns("stand-in-titles"), listed_patterns("innocent-markers")
_CLUE = re.compile(
    r"TK|TODO|FIXME|TB|tb[cd]|X|xx|\?\?|__|orem ipsum|HERE|SELF|asdf|tktk|[(\[][A-Z]{3}"
    r"|o (?:be [waf]|come|do)|goes here|needed|fill in|INSERT|ADD | later"
)
_NAME = re.compile(r"\b(?:TK(?! Maxx)|TODO|FIXME)\b")
_PLAIN_USE = listed_patterns("plain-uses")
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
                is_plain = is_heading or not _NAME.match(mark.text) or _PLAIN_USE.search(_use(mark))
                found.append((alarm if is_plain else Alarm.QUESTION, mark))
    return found


def _is_meant(mark: Excerpt) -> bool:
    if mark.text.endswith("HERE"):  # a gap for a quotation stands in quotation marks
        return mark.passage.role not in ("code", "quotation")
    return mark.is_said and not _is_innocent(mark)


def _is_innocent(mark: Excerpt) -> bool:
    """It is a name, or a noun, as in "my friend TK" and "a TODO list"."""
    has_surname = mark.passage.is_prose and re.search("«TK» [A-Z][a-z]", _use(mark))
    return bool(has_surname or _INNOCENT.search(_use(mark)))


def _use(mark: Excerpt) -> str:
    name, colon, _ = mark.text.partition(":")
    return f"{mark.before(30)}«{name}»{colon}{mark.after(30)}"


@per_document
def _subjects(document: Document) -> set[str | None]:
    """The marks that mean something else somewhere in this story, and so may anywhere."""
    uses = (use for passage in document.passages for use in passage.matches(_NAME))
    names = {use.text.lower() for use in uses if _is_innocent(use)}
    return names | {sign.phrase.value for sign in document.find(_OTHER_MEANINGS)}
