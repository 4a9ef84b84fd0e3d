"""The sentences and headings of a draft that are the writer's own, and have nothing wrong."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, Sentence
from viral_or_nah.core.document.roles import Role
from viral_or_nah.core.document.words import WORD
from viral_or_nah.core.notes import proofreading
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.notes.rule import rules_in
from viral_or_nah.core.review import CHECKS
from viral_or_nah.jobs.titles.suggestions.wording import wording

_SLIPS = rules_in(proofreading).values()
_HEARSAY = wording(r"\b(?:heard?|told|says?|said|saying|myths?|misconceptions?|lies?)\b[^.]*:$")
_REBUTTAL = wording(
    r"(?:but |no, )?(?:(?:that|this|it)(?:'s| is| was) (?:\w+ )?)?"
    r"(?:wrong|false|nonsense|nope|not (?:true|so|quite|really)|an? (?:myth|lie)|right\?)\W*"
)
OPENING, _SIGN_OFF_FROM, ENDING = 0.15, 0.75, 0.85  # positions
_LONGEST_HEADING, _MOST_LINES = 90, 600


@dataclass(frozen=True)
class Line:
    text: str
    position: float
    """From 0 at the story's start to 1 at its end."""
    role: Role
    is_set_apart: bool
    """The writer gave it a paragraph of its own."""
    is_sound: bool
    """It has no slip or stop, and is no view that the writer rejects."""
    before: str


def read_lines(document: Document) -> list[Line]:
    """From its subtitle to its sign-off. Of a very long story, the start and the end."""
    has_headings = any(passage.role == "heading" for passage in document.body)
    found = [each for passage in document.passages for each in _excerpts(passage, has_headings)]
    if len(found) > _MOST_LINES:
        del found[_MOST_LINES * 3 // 4 : -_MOST_LINES // 4]
    faulty, lines = _faulty(document), []
    texts = ["", *(printable(excerpt.text) for excerpt, _ in found), ""]
    for at, (excerpt, role) in enumerate(found):
        (before, text, after), position = texts[at : at + 3], at / len(found)
        is_promotion = excerpt.sentence.role == "promotion"
        if is_promotion and position > _SIGN_OFF_FROM:
            break
        if excerpt.is_own and not is_promotion:
            is_set_apart = len(excerpt.passage.sentences) == 1
            is_disowned = _HEARSAY.search(before) or _REBUTTAL.fullmatch(after)
            is_faulty = faulty.intersection(_sentences_of(excerpt)) or _is_doubtful(text, document)
            is_sound = not (is_disowned or is_faulty)
            lines.append(Line(text, position, role, is_set_apart, is_sound, before))
    return lines


def _excerpts(passage: Passage, has_headings: bool) -> Iterator[tuple[Excerpt, Role]]:
    text = passage.text.strip()
    is_label = 0 < len(text) <= _LONGEST_HEADING and text[-1].isalnum() and not text[0].islower()
    if is_label and passage.block.links:  # the title of another story
        return
    if passage.role in ("subtitle", "heading"):
        yield passage.whole, passage.role
    elif passage.is_prose and is_label and not has_headings and passage.block.type == "paragraph":
        yield passage.whole, "heading"  # pasting turns them into short lines with no full stop
    elif passage.is_prose:
        yield from ((sentence, "prose") for sentence in passage.sentences)


def _faulty(document: Document) -> set[Sentence]:
    checks = (check.find(document) for check in CHECKS.values() if check.applies(document))
    findings = chain(*checks, *(rule.find(document) for rule in _SLIPS))
    return {each for found in findings if found.excerpt for each in _sentences_of(found.excerpt)}


def _is_doubtful(text: str, document: Document) -> bool:
    """It has a strange word, used once. That is too little for a note, but too much for a title."""
    words = (word for word in WORD.findall(text) if word.isalpha() and word.islower())
    known = load_dictionary().words
    return any(word not in known and document.word_counts[word] < 2 for word in words)


def _sentences_of(excerpt: Excerpt) -> list[Sentence]:
    sentences = excerpt.passage.sentences
    start = bisect_right(sentences, excerpt.start, key=attrgetter("end"))
    return sentences[start : bisect_left(sentences, excerpt.end, key=attrgetter("start"))]
