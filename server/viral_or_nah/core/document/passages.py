"""The pieces of a draft's text, and which of them are the writer's own sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.sentences import split_sentences
from viral_or_nah.core.draft import BlockType

Kind = Literal["title", "subtitle", "paragraph", "heading", "quote", "list_item", "code", "caption"]

_QUOTATION = re.compile(r'“[^“”]*(?:”|$)|"[^"]*"|‘(?:[^‘’]|’(?=\w))*+’')
# Pasting turns code and captions into paragraphs.
_CAPTION = re.compile(r"(?:Photo|Image|Illustration)s? (?:by|from|via|credit)|Source:|Figure \d")
_CODE_MARKS = "{}=_<>\\|"
# A sentence, or a gap such as "{{author_bio}}" or "<ending goes here>".
_NOT_CODE = re.compile(r"[A-Z]\S*+(?: \S++){5,}+(?<=[.!?])|\{\{?[\w ]+\}\}?|<<?\w+ [\w ]+>>?")
_MOST_CODE_MARKS = 0.015
LETTERS = re.compile(r"[^\W_]+")
ADDRESS = re.compile(r"""(?:https?://|www\.)[^\s<>"“”\[\]]*[\w/=#]""")
_CONTEXT, _LONGEST_IN_NEED_OF_CONTEXT = 35, 60  # characters
_JOINED_BEFORE = re.compile(r"(?:[/@#_=$]|\w[-.'’])$")
_JOINED_AFTER = re.compile(r"[/_=(]|[-.@'’]\w")
_FIRST_WORDS = re.compile(r"\S{1,40}(?:\s{1,3}\S{1,40}){0,7}")


@dataclass(frozen=True, eq=False)
class Passage:
    """The title, the subtitle or one block, exactly as typed."""

    kind: Kind
    block: int | None
    text: str

    @property
    def is_prose(self) -> bool:
        return self.kind in ("paragraph", "list_item")

    @cached_property
    def own_text(self) -> str:
        """Without what stands in quotation marks."""
        return without_quotations(self.text)

    @cached_property
    def words(self) -> int:
        """Of `own_text`."""
        return len(self.own_text.split())

    @cached_property
    def sentences(self) -> list["Excerpt"]:
        found, end = [], 0
        for sentence in split_sentences(self.text):
            start = self.text.index(sentence, end)
            end = start + len(sentence)
            found.append(Excerpt(self, start, end))
        return found

    @cached_property
    def quotations(self) -> list[tuple[int, int]]:
        return [quoted.span() for quoted in _QUOTATION.finditer(self.text)]

    @property
    def whole(self) -> "Excerpt":
        return Excerpt(self, 0, len(self.text))

    @property
    def first_words(self) -> "Excerpt":
        return next(self.matches(_FIRST_WORDS), self.whole)

    def matches(self, pattern: re.Pattern[str]) -> Iterator["Excerpt"]:
        return (Excerpt(self, *found.span()) for found in pattern.finditer(self.text))


@dataclass(frozen=True)
class Excerpt:
    """A stretch of a passage, for a finding to point at."""

    passage: Passage
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def words(self) -> list[str]:
        """In lowercase. "I'm" is "i" and "m"."""
        return LETTERS.findall(self.text.lower())

    @property
    def occurrence(self) -> int:
        """How many times its text stands earlier in the passage."""
        return self.passage.text.count(self.text, 0, self.start) if self.text else 0

    @property
    def is_own(self) -> bool:
        """The writer says it: it is neither quoted nor code."""
        if self.passage.kind in ("quote", "code"):
            return False
        quotations = self.passage.quotations
        begun = bisect_right(quotations, self.start, key=lambda span: span[0])
        return not begun or quotations[begun - 1][1] <= self.start

    @property
    def sentence(self) -> "Excerpt":
        """The one that it starts in."""
        sentences = self.passage.sentences
        return sentences[max(bisect_right(sentences, self.start, key=lambda s: s.start) - 1, 0)]

    @property
    def stands_alone(self) -> bool:
        """It is not part of an address, a handle, a file's name or a longer word."""
        return not (_JOINED_BEFORE.search(self.before(2)) or _JOINED_AFTER.match(self.after(2)))

    @property
    def starts_sentence(self) -> bool:
        return not LETTERS.search(self.passage.text, self.sentence.start, self.start)

    @property
    def context(self) -> str | None:
        """A short excerpt with a few words on either side, to know it by."""
        before, after = self.before(_CONTEXT), self.after(_CONTEXT)
        if not 0 < len(self.text) < _LONGEST_IN_NEED_OF_CONTEXT or not (before or after):
            return None
        if self.start > _CONTEXT:
            before = "…" + before.split(" ", 1)[-1]
        if self.end + _CONTEXT < len(self.passage.text):
            after = after.rsplit(" ", 1)[0] + "…"
        return before + self.text + after

    def through(self, last: "Excerpt") -> "Excerpt":
        return Excerpt(self.passage, self.start, last.end)

    def before(self, characters: int = 60) -> str:
        return self.passage.text[max(self.start - characters, 0) : self.start]

    def after(self, characters: int = 60) -> str:
        return self.passage.text[self.end : self.end + characters]


def find_passages(draft: Measurements) -> Iterator[Passage]:
    """In order. An image with no caption is one too."""
    if draft.title.strip():
        yield Passage("title", None, draft.title)
    if draft.subtitle and draft.subtitle.strip():
        yield Passage("subtitle", None, draft.subtitle)
    for index, block in enumerate(draft.blocks):
        if block.text.strip() or block.type == "image":
            yield Passage(_kind(block.type, block.text), index, block.text)


def without_quotations(text: str) -> str:
    return _QUOTATION.sub("", text) if '"' in text or "“" in text or "‘" in text else text


def _kind(block_type: BlockType, text: str) -> Kind:
    if block_type == "image" or block_type == "embed":
        return "caption"
    if block_type in ("paragraph", "list_item"):
        if _CAPTION.match(text):
            return "caption"
        if _looks_like_code(text) and _looks_like_code(ADDRESS.sub("", text)):
            return "code"
    return block_type


def _looks_like_code(text: str) -> bool:
    marks = sum(text.count(mark) for mark in _CODE_MARKS if mark in text)
    return marks > _MOST_CODE_MARKS * len(text) and not _NOT_CODE.fullmatch(text)
