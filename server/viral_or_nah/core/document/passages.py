"""A title, a subtitle or a block, read into sentences and words.

A passage does not know where in the story it stands, so it outlasts edits to all the others.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import Any, Literal

from viral_or_nah.core.document.memory import kept_by_argument, remembered
from viral_or_nah.core.document.roles import (
    ADDRESS,
    QUOTATION,
    TYPED_NOTATION,
    Role,
    role_by_form,
    role_by_wording,
)
from viral_or_nah.core.document.source import Span
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.core.document.words import WORD, sentence_spans, split_words
from viral_or_nah.core.draft import Block

Head = Literal["title", "subtitle"]

_CONTEXT, _LONGEST_IN_NEED_OF_CONTEXT = 35, 60  # characters
_JOINED_BEFORE = re.compile(r"(?:[/@#_=$]|\w[-.'’])$")
_JOINED_AFTER = re.compile(r"[/_=(]|[-.@'’]\w")
_FIRST_WORDS = re.compile(r"\S{1,40}(?:\s{1,3}\S{1,40}){0,7}")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Passage:
    def __init__(self, block: Block, head: Head | None = None) -> None:
        self.block, self.head, self.text = block, head, block.text
        self.answers: dict[object, Any] = {}
        """What others have worked out from it: see `per_passage`."""

    @cached_property
    def role(self) -> Role:
        role = self.head or role_by_form(self.block.type, _without(self.text, self._inline_code))
        if role != "prose":
            return role
        if self._inline_code == [(0, len(self.text))]:
            return "code"
        roles = {sentence.role for sentence in self.sentences}
        return roles.pop() if len(roles) == 1 else "prose"

    @cached_property
    def is_prose(self) -> bool:
        """The writer's own English sentences, in a paragraph or a list."""
        return self.role in ("prose", "promotion")

    @cached_property
    def sentences(self) -> list["Sentence"]:
        return [Sentence(self, *span) for span in sentence_spans(self.text)]

    @cached_property
    def words(self) -> list[str]:
        """In lowercase, with straight apostrophes. "I'm" is one word."""
        return split_words(self.text)

    @cached_property
    def word_spans(self) -> list[Span]:
        return [word.span() for word in WORD.finditer(self.text)]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def own_text(self) -> str:
        """Without what stands in quotation marks, and without code or mathematics."""
        return _without(self.text, self.borrowed)

    @cached_property
    def own_words(self) -> list[str]:
        return split_words(self.own_text) if self.borrowed else self.words

    @cached_property
    def length(self) -> int:
        """The words of `own_text`, as a word processor counts them."""
        return len(self.own_text.split())

    @cached_property
    def notation(self) -> list[Span]:
        """Its inline code and mathematics."""
        is_typed = any(mark in self.text for mark in "`$\\")
        typed = TYPED_NOTATION.finditer(self.text) if is_typed else ()
        return _merged([*self._inline_code, *(found.span() for found in typed)])

    @cached_property
    def borrowed(self) -> list[Span]:
        """Its notation and its quotations: what is not the writer's own wording."""
        is_quoting = any(mark in self.text for mark in '"“‘')
        quoted = QUOTATION.finditer(self.text) if is_quoting else ()
        return _merged([*self.notation, *(found.span() for found in quoted)])

    @cached_property
    def addresses(self) -> list[str]:
        """Where its links lead, and those that were pasted raw."""
        is_raw = "http" in self.text or "www." in self.text
        raw = ADDRESS.findall(_without(self.text, self.notation)) if is_raw else ()
        return list(dict.fromkeys([*(self.block.addresses or ()), *raw]))

    @property
    def whole(self) -> "Excerpt":
        return Excerpt(self, 0, len(self.text))

    @property
    def first_words(self) -> "Excerpt":
        return next(self.matches(_FIRST_WORDS), self.whole)

    def excerpt(self, first_word: int, words: int = 1) -> "Excerpt":
        spans = self.word_spans
        return Excerpt(self, spans[first_word][0], spans[first_word + words - 1][1])

    def matches(self, pattern: re.Pattern[str]) -> Iterator["Excerpt"]:
        return (Excerpt(self, *found.span()) for found in pattern.finditer(self.text))

    @cached_property
    def _inline_code(self) -> list[Span]:
        """A block counts an emoji twice, as a browser does."""
        if not self.block.code:
            return []
        emoji = [found.start() + nth for nth, found in enumerate(_ASTRAL.finditer(self.text))]
        return _merged(
            (start - bisect_left(emoji, start), end - bisect_left(emoji, end))
            for start, end in self.block.code
            if 0 <= start < end
        )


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
        return split_words(self.text)

    @property
    def occurrence(self) -> int:
        """How many times its text stands earlier in the passage."""
        return self.passage.text.count(self.text, 0, self.start) if self.text else 0

    @property
    def is_own(self) -> bool:
        """The writer says it, in English: it is not quoted, nor code, nor mathematics."""
        return self.is_said and self.passage.role != "foreign" and self.sentence.role != "foreign"

    @property
    def is_said(self) -> bool:
        """The same, in any language."""
        if self.passage.role in ("quotation", "code", "mathematics"):
            return False
        borrowed = self.passage.borrowed
        begun = bisect_right(borrowed, self.start, key=itemgetter(0))
        return not begun or borrowed[begun - 1][1] <= self.start

    @property
    def has_notation(self) -> bool:
        """Some of it is inline code or mathematics."""
        notation = self.passage.notation
        begun = bisect_left(notation, self.end, key=itemgetter(0))
        return bool(begun) and notation[begun - 1][1] > self.start

    @property
    def sentence(self) -> "Sentence":
        """The one that it starts in."""
        sentences = self.passage.sentences
        return sentences[max(bisect_right(sentences, self.start, key=attrgetter("start")) - 1, 0)]

    @property
    def stands_alone(self) -> bool:
        """It is not part of an address, a handle, a file's name or a longer word."""
        return not (_JOINED_BEFORE.search(self.before(2)) or _JOINED_AFTER.match(self.after(2)))

    @property
    def starts_sentence(self) -> bool:
        return not WORD.search(self.passage.text, self.sentence.start, self.start)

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


class Sentence(Excerpt):
    @cached_property
    def tokens(self) -> tuple[str, ...]:
        """As the networks read them."""
        return tuple(tokenise(self.text))

    @cached_property
    def role(self) -> Role:
        """Prose, promotion or foreign. A title is too short to be called foreign by itself."""
        role = role_by_wording(self.tokens)
        return "prose" if role == "foreign" and self.passage.head else role


per_passage = kept_by_argument
"""For a function of one passage alone. It runs again only when that passage is edited."""


def read_blocks(blocks: Iterable[Block]) -> tuple[Passage, ...]:
    """A passage for each. Two blocks that are alike are still two passages."""
    copies: Counter[str] = Counter()
    passages = []
    for block in blocks:
        copies[block.text] += 1
        # The memory weighs what it is given as text.
        unseen = " ".join([block.alt or "", *(block.addresses or ())])
        passages.append(_read_block(block, block.text, unseen, copies[block.text]))
    return tuple(passages)


@remembered
def read_head(head: Head, text: str) -> Passage:
    return Passage(Block(type="heading", text=text), head)


@remembered
def _read_block(block: Block, _text: str, _unseen: str, _copy: int) -> Passage:
    return Passage(block)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged


def _without(text: str, spans: list[Span]) -> str:
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
