"""The marks that stand for what is still to come, such as TK and XX, and their look-alikes."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage

_UNIT = r"(?:percent|million|billion|thousand|dollars|people|times|years|months|weeks|days|hours)\b"
_MARKER = re.compile(
    r"\b(?:TK(?! Maxx)|TODO|FIXME)\b:?|(?i:\b(?:tk){2,}\b|\b(?:asdf){2,}\b|\blorem ipsum dolor\b)"
    rf"|[$£€](?:X{{1,3}}(?:,XXX)?|TBD|\?\?+)(?!\w)|\bX%(?= of the)"
    rf"|(?:\b(?:TBD|XXX?|xxx?)|___+|\?\?+)(?:%| {_UNIT})"
    r"|\bXXX?(?= (?!chromosomes|videos|movies|films|sites)[a-z]+s\b)|^XXX\b(?=:? [a-z])"
    r"|\b(?:19|20)(?:\d?\?\?|XX\b)|(?<=[a-z] )(?:\?\?\?|___+)(?= (?!line)[a-z])"
    r"|\b(?:[A-Z]{4,} ){0,3}(?:QUOTE|LINK|NAME|STAT|IMAGE|PHOTO|STORY|EXAMPLE) (?:GOES )?HERE\b"
    r"|\((?:LINK|URL|SOURCE|CITE|REF)\)"
)
_CLUE = re.compile(r"TK|TODO|FIXME|TBD|X|xx|\?\?|___|orem ipsum|HERE|asdf|tktk|\([A-Z]{3}")
# In a title, a subtitle or a heading.
_STAND_IN = re.compile(
    r"^\W*(?:untitled (?:draft|story|document|post)|(?:draft|placeholder|temp) (?:sub)?title"
    r"|(?:sub)?(?:title|heading) \d|tell your story|placeholder|xxx+)\W*$"
    r"|\bworking title\b|\bgoes here\W*$|(?-i:\bTB[CD]\b(?=\W*$)|^DRAFT(?=:| [-–—]))"
    r"|^(?-i:[XN]|XX)(?= (?:things|ways|reasons|tips|lessons|steps|habits|mistakes|books|signs)\b)",
    re.IGNORECASE,
)
_OF_DUMMY_TEXT = frozenset(("placeholder", "placeholders", "dummy", "filler", "cicero", "latin"))
_OF_OTHER_TKS = frozenset(("kindergarten", "preschool", "tkinter", "tcl"))
_OF_SCHOOL = re.compile(
    r"\b(?:start(?:s|ed|ing)?|enter\w*|attend\w*|teach\w*|taught|finish\w*|(?:is|was|[’']s) in"
    r"|enrol\w+ (?:\w+ )?in|day of) TK\b|\bTK (?:class|teacher|student|program|through|and K\b)"
)
_AS_A_NAME = re.compile(r",? (?:said|says|told|asked|and I|is|was|has|had|who)\b|['’]s\b|[-/]\w")
_AS_A_NOUN = re.compile(r"(?:\b(?:an?|the|my|your|our|every|each|of|word|as|with)|//|#) ?$", re.I)
_AS_A_NOTE = re.compile(r"\s*(?:$|[-–—]|(?!lists?|apps?|items?|comments?|and|is|in)[a-z])")


def markers(passage: Passage, document: Document) -> Iterator[Excerpt]:
    if passage.role in ("title", "subtitle", "heading"):
        yield from passage.matches(_STAND_IN)
    if _CLUE.search(passage.text):
        yield from (mark for mark in passage.matches(_MARKER) if _is_meant(mark, document))


def _is_meant(mark: Excerpt, document: Document) -> bool:
    words = document.vocabulary
    if mark.text.endswith("HERE"):
        # A gap for a quotation stands in quotation marks.
        return mark.passage.role not in ("code", "quotation")
    if not mark.is_said:
        return False
    if mark.text.startswith("TK") and not mark.text.startswith("TKTK"):
        return _OF_OTHER_TKS.isdisjoint(words) and not _is_name_or_school(mark)
    if mark.text.startswith(("TODO", "FIXME")):
        is_note = mark.text.endswith(":") or _AS_A_NOTE.match(mark.after())
        return bool(is_note) and not _AS_A_NOUN.search(mark.before())
    if mark.text.endswith("dolor"):
        return _OF_DUMMY_TEXT.isdisjoint(words) and "ipsum" not in document.whole_title.words[1:3]
    return True


def _is_name_or_school(tk: Excerpt) -> bool:
    before, after = tk.before(), tk.after()
    has_surname = tk.passage.is_prose and re.match(r" [A-Z][a-z]", after)
    is_apposed = before.endswith(", ") and after.startswith(",")
    return bool(
        has_surname
        or is_apposed
        or _AS_A_NAME.match(after)
        or _OF_SCHOOL.search(f"{before}TK{after}")
    )
