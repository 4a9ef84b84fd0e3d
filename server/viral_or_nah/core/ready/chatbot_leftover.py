"""What a chatbot said to the writer, pasted along with the story. Authorship is never guessed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases, listed_words
from viral_or_nah.core.document.roles import QUOTATION
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only, listed_patterns

Leftover = tuple[Alarm, Excerpt, str]

_MARK, _FORMULA = listed_patterns("chatbot-marks"), listed_patterns("chatbot-formulas")
_MARK_CLUES = ("turn0", "turn1", "turn2", "turn3", "cite", "oai_", "†", "[web:", "_file:")
_DISCLAIMERS = Phrases.listed(__package__, "chatbot-disclaimers")
_CLUES = Phrases.listed(__package__, "chatbot-clues")
_OF_A_MESSAGE = listed_words(__package__, "chatbot-words")
_CHATBOTS = listed_words(__package__, "chatbot-names")
_A_WRITER_S = listed_patterns("writer-signs")
_GREETING = re.compile(r"(?:Dear|Hi|Hello|Hey|To the)\b[\w .]{0,30}[,:!]")
_LONGEST_MESSAGE = 220  # characters
# Log odds, for a question and for a stop.
_WITH_A_FORMULA, _WITH_A_CLUE, _UNAIDED = (-1, 1), (0.3, 2.5), (1.4, 2.5)


def find(document: Document) -> Iterator[Objection]:
    ends = _ends(document)
    suspects = {each: _suspects(each, is_at_an_end=each in ends) for each in document.passages}
    others = (passage for passage, found in suspects.items() if not found)
    is_on_chatbots = any(not _CHATBOTS.isdisjoint(passage.vocabulary) for passage in others)
    for before, passage in pairwise([None, *document.passages]):
        if not suspects[passage] or _is_cover_note(before, passage, ends):
            continue
        alarm, excerpt, what = max(suspects[passage], key=lambda suspect: suspect[0])
        is_introduced = before and not suspects[before] and before.text.rstrip().endswith(":")
        is_outermost = passage in (*document.prose[:1], *document.prose[-1:]) or passage.head
        if is_on_chatbots and (is_introduced or (not is_outermost and alarm is Alarm.QUESTION)):
            continue
        # A story on chatbots shows their words, and in fiction a character may say the same.
        if (is_on_chatbots and not is_outermost) or is_introduced or document.is_literary:
            alarm = Alarm.STOP if what == "citation mark" and not is_on_chatbots else Alarm.QUESTION
        doubt = f"Is “{excerpt.text}” a chatbot's {what}? If so, cut it."
        stop = f"This reads as a chatbot's {what}. Cut it. If AI wrote any of the story, Medium "
        stop += "asks you to say so in the first two paragraphs."
        yield Objection(stop if alarm is Alarm.STOP else doubt, excerpt, "", alarm=alarm)


def possible_messages(document: Document) -> Iterator[Excerpt]:
    ends = _ends(document)
    for passage in document.passages:
        yield from _possible_messages(passage, is_at_an_end=passage in ends)


def _ends(document: Document) -> set[Passage]:
    """A pasted reply's first line is taken for the title, where it keeps its closing mark."""
    heads = (each for each in document.passages[:2] if each.head and each.text[-1] in ":.!")
    return {*heads, *document.prose[:2], *document.prose[-3:]}


def _possible_messages(passage: Passage, *, is_at_an_end: bool) -> list[Excerpt]:
    """A chatbot speaks mostly before and after the story. Between, it takes a clue."""
    lines: list[Excerpt] = [clue.sentence for clue in _CLUES.find(passage)]
    if is_at_an_end:
        edges = (*passage.sentences[:3], *passage.sentences[-3:])
        lines += (each for each in edges if not _OF_A_MESSAGE.isdisjoint(each.words))
    if lines and (is_at_an_end or len(passage.sentences) == 2):
        lines.insert(0, passage.whole)
    is_said = passage.is_prose or passage.head
    return [
        e for e in dict.fromkeys(lines) if is_said and e.is_own and len(e.text) <= _LONGEST_MESSAGE
    ]


def _suspects(passage: Passage, *, is_at_an_end: bool) -> list[Leftover]:
    return (_at_an_end if is_at_an_end else _within)(passage)


@per_passage
def _at_an_end(passage: Passage) -> list[Leftover]:
    return [*_telltales(passage), *_messages(_possible_messages(passage, is_at_an_end=True))]


@per_passage
def _within(passage: Passage) -> list[Leftover]:
    return [*_telltales(passage), *_messages(_possible_messages(passage, is_at_an_end=False))]


def _telltales(passage: Passage) -> Iterator[Leftover]:
    # A mark's braces make a short paragraph look like pasted code.
    if passage.block.type != "code" and any(clue in passage.text for clue in _MARK_CLUES):
        marks = (each for each in passage.matches(_MARK) if each.is_said or passage.role == "code")
        yield from ((Alarm.STOP, mark, "citation mark") for mark in marks)
    for disclaimer in _DISCLAIMERS.find(passage) if passage.is_prose else ():
        yield Alarm.STOP, disclaimer.sentence, "disclaimer"


def _messages(lines: list[Excerpt]) -> Iterator[Leftover]:
    for line in lines:
        is_clued = any(line.start <= clue.start < line.end for clue in _CLUES.find(line.passage))
        if not _A_WRITER_S.search(line.text + line.after()):
            thresholds = _WITH_A_CLUE if is_clued else _UNAIDED
            thresholds = _WITH_A_FORMULA if _FORMULA.match(line.text) else thresholds
            if level := load_head("chatbot").level(QUOTATION.sub("", line.text), *thresholds):
                yield Alarm(level), line, "message to you"


def _is_cover_note(before: Passage | None, passage: Passage, ends: set[Passage]) -> bool:
    greeted = before and _GREETING.fullmatch(before.text)
    return passage in ends and bool(greeted or _GREETING.match(passage.text))


RULE = Check(
    find,
    applies=lambda document: document.prose,
    passed="No chatbot leftovers",
    guideline=followers_only("text that AI wrote", is_confirmed=True),
)
