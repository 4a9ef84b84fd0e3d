"""What a chatbot said to the writer, pasted along with the story. Authorship is never guessed."""

import re
from collections.abc import Iterator
from functools import partial

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases, listed_words
from viral_or_nah.core.document.roles import QUOTATION
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.ready.check import (
    Alarm,
    Check,
    Objection,
    Suspect,
    followers_only,
    listed_patterns,
    outermost,
)

_MARK, _FORMULA = listed_patterns("chatbot-marks"), listed_patterns("chatbot-formulas")
_MARK_CLUES = ("turn0", "turn1", "turn2", "turn3", "cite", "oai_", "†", "[web:", "_file:")
_DISCLAIMERS = Phrases.listed(__package__, "chatbot-disclaimers")
_CLUES = Phrases.listed(__package__, "chatbot-clues")
_OF_A_MESSAGE = listed_words(__package__, "chatbot-words")
_CHATBOTS = listed_words(__package__, "chatbot-names")
_A_WRITER_S = listed_patterns("writer-signs")
_GREETING = re.compile(r"(?:Dear|Hi|Hello|Hey|To the) (?!there)[\w .]{2,30}[,:!]")
_SPEAKER = re.compile(r"(?!Note|Tip|Title|Option|Chat)[A-Z][a-z]+: ")
_LONGEST_MESSAGE = 220  # characters
# Log odds, for a question and for a stop.
_WITH_A_FORMULA, _WITH_A_CLUE, _AT_AN_END, _WITHIN = (-2.5, 1), (0.3, 2.5), (1.4, 2.5), (2.5, 4)


def find(document: Document) -> Iterator[Objection]:
    ends = _ends(document)
    found = {each: (_at_an_end if each in ends else _within)(each) for each in document.passages}
    others = (passage for passage in found if not found[passage])
    is_on_chatbots = any(not _CHATBOTS.isdisjoint(passage.vocabulary) for passage in others)
    for before, passage in zip([None, *found], found, strict=False):
        lead_in = before.text.rstrip() if before and not found[before] else ""
        for alarm, excerpt in found[passage]:
            is_mark = _MARK.fullmatch(excerpt.text)
            is_letter = passage in ends and any(map(_GREETING.match, (lead_in, passage.text)))
            is_inside = passage not in (*document.prose[:1], *document.prose[-1:])
            # Each of these lowers the alarm a step: a story on chatbots shows their words, a colon
            # introduces a quotation, a character may say the same, and so may a note to an editor.
            doubts = int(is_on_chatbots and is_inside and not passage.head)
            if not is_mark:
                is_spoken = lead_in.endswith(":") or bool(_SPEAKER.match(passage.text))
                doubts += is_spoken + document.is_literary + 2 * is_letter
            if doubts < alarm:
                yield _objection(Alarm(alarm - doubts), excerpt, is_mark=bool(is_mark))


def _objection(alarm: Alarm, excerpt: Excerpt, *, is_mark: bool) -> Objection:
    what = "a chatbot's citation mark" if is_mark else "a chatbot's message to you"
    doubt = f"Is “{excerpt.text}” {what}? If so, cut it."
    stop = (
        f"This reads as {what}. Cut it. If AI wrote any of the story, Medium asks you to say so "
        "in the first two paragraphs."
    )
    return Objection(stop if alarm is Alarm.STOP else doubt, excerpt, "", alarm=alarm)


def possible_messages(document: Document) -> Iterator[Excerpt]:
    ends = _ends(document)
    for passage in document.passages:
        yield from _possible_messages(passage, is_at_an_end=passage in ends)


def _ends(document: Document) -> set[Passage]:
    """A pasted reply's first line is taken for the title, where it keeps its closing mark."""
    heads = (each for each in document.passages[:2] if each.head and each.text[-1] in ":.!")
    return {*heads, *document.prose[:2], *document.prose[-3:]}


def _possible_messages(passage: Passage, *, is_at_an_end: bool) -> dict[Excerpt, bool]:
    """Short paragraphs, and sentences that have a clue or stand where chatbots speak.

    Each comes with whether it has a clue.
    """
    if not (passage.is_prose or passage.head):
        return {}
    sentences = passage.sentences
    edges = (*sentences[:3], *sentences[-3:]) if is_at_an_end else ()
    lines: dict[Excerpt, bool] = {s: False for s in edges if not _OF_A_MESSAGE.isdisjoint(s.words)}
    lines |= {clue.sentence: True for clue in _CLUES.find(passage)}
    has_its_words = len(_OF_A_MESSAGE & passage.vocabulary) >= (1 if is_at_an_end else 2)
    if lines or has_its_words:
        lines[passage.whole if sentences[1:] else sentences[0]] = any(lines.values())
    return {e: clued for e, clued in lines.items() if e.is_own and len(e.text) <= _LONGEST_MESSAGE}


def _leftovers(passage: Passage, *, is_at_an_end: bool) -> list[Suspect]:
    found: list[Suspect] = []
    # A mark's braces make a short paragraph look like pasted code.
    if passage.block.type != "code" and any(clue in passage.text for clue in _MARK_CLUES):
        marks = passage.matches(_MARK)
        found += ((Alarm.STOP, mark) for mark in marks if mark.is_said or passage.role == "code")
    found += (
        (Alarm.STOP, each.sentence) for each in _DISCLAIMERS.find(passage) if passage.is_prose
    )
    for line, is_clued in _possible_messages(passage, is_at_an_end=is_at_an_end).items():
        thresholds = _WITH_A_CLUE if is_clued else _AT_AN_END if is_at_an_end else _WITHIN
        thresholds = _WITH_A_FORMULA if _FORMULA.match(line.text) else thresholds
        if not (_A_WRITER_S.search(line.text + line.after()) or _A_WRITER_S.match(passage.text)):
            level = load_head("chatbot").level(QUOTATION.sub("", line.text), *thresholds)
            # The whole paragraph is blamed only if it is as plain as any sentence of it.
            if level and (line != passage.whole or all(level >= alarm for alarm, _ in found)):
                found.append((Alarm(level), line))
    return outermost(found)


_at_an_end = per_passage(partial(_leftovers, is_at_an_end=True))
_within = per_passage(partial(_leftovers, is_at_an_end=False))

RULE = Check(
    find,
    applies=lambda document: document.prose,
    passed="No chatbot leftovers",
    guideline=followers_only("text that AI wrote", is_confirmed=True),
)
