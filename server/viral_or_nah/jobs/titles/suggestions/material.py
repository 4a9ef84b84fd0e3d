"""The writer's own lines in a draft: not code, quotations, credits, sign-offs or others' titles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.words import split_sentences
from viral_or_nah.core.draft import Block
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording

Kind = Literal["title", "subtitle", "top heading", "heading", "sentence", "list item", "caption"]

_NOT_PROSE = wording(
    r"https?:|www\.|\.com\b|[@©|{}=_<>\\`*#\[\]→]|\b(?:min read|unsplash|source:|click"
    r"|table of contents"
    r"|(?:photo|image|picture|illustration|screenshot)s? ?(?:by|from|via|credit|courtesy|:))"
)
_SIGN_OFF = wording(
    any_of(
        r"""thanks? (?:you )?for (?:reading|your), originally (?:published|appeared), written by,
        about the author, follow me, if you (?:liked|enjoyed), email list, ^references$,
        ^(?:more|related|further) .{0,25}(?:stories|essays|articles|posts|reading|from)"""
    )
)
_PLEA = wording(
    r"\b"
    + any_of(
        r"""subscribe (?:to|for|here|now), (?:my|our) newsletter, sign up (?:for|to|here|now),
        follow us, claps?\b, thank you, thanks (?:for|to), check out, stay tuned, feel free,
        let (?:me|us) know, in the (?:comments|responses), medium member, disclaimer, hope you,
        please, reach out, (?:contact|connect with) (?:me|us), join (?:my|our|us), the author,
        you (?:may|might) also, read more, we're hiring, don't forget"""
    )
)
_FOOTER_FROM = 0.6
_QUOTED = re.compile(r'“[^“”]{25,}(?:”|$)|"[^"]{25,}"|^[^“]*”')
_LONGEST_HEADING = 90
_MOST_LINES = 600


@dataclass(frozen=True)
class Line:
    text: str
    kind: Kind
    position: float = 0
    """From 0 at the story's start to 1 at its end."""
    set_apart: bool = False
    """The writer gave it a paragraph of its own."""

    @property
    def is_prose(self) -> bool:
        return self.kind in ("sentence", "list item")

    @property
    def whereabouts(self) -> str:
        if self.position < 0.15:
            return "your opening"
        return "your ending" if self.position > 0.85 else "the story"


def read_lines(blocks: Sequence[Block]) -> list[Line]:
    """Of a very long story, the start and the end."""
    found = list(_texts(blocks))
    words = list(accumulate((len(text.split()) for text, _, _ in found), initial=0))
    lines = []
    for (text, kind, set_apart), before in zip(found, words, strict=False):
        line = Line(text, kind, before / (words[-1] or 1), set_apart)
        is_sign_off = _SIGN_OFF.search(text)
        if is_sign_off and line.position > _FOOTER_FROM:
            break
        if not (is_sign_off or _PLEA.search(text) or _NOT_PROSE.search(text)):
            lines.append(line)
    if len(lines) > _MOST_LINES:
        del lines[_MOST_LINES * 3 // 4 : -_MOST_LINES // 4]
    return lines


def _texts(blocks: Sequence[Block]) -> Iterator[tuple[str, Kind, bool]]:
    has_headings = any(block.type == "heading" for block in blocks)
    begun = False
    for block in blocks:
        text = printable(block.text)
        is_link = bool(block.links) and len(text) < 2 * _LONGEST_HEADING and text[-1:] not in ".?!"
        if not text or block.type in ("code", "embed", "quote"):
            continue
        if block.type == "image":
            caption = next(split_sentences(text.partition(" | ")[0]))
            yield caption, "caption", False
        elif is_link or (block.type == "heading" and block.links):
            continue
        elif block.type == "heading" or (not has_headings and _looks_like_heading(block)):
            yield text, "heading" if begun else "top heading", False
        else:
            begun = True
            own = _QUOTED.sub("<quoted>.", block.text)
            sentences = [
                printable(each) for line in own.splitlines() for each in split_sentences(line)
            ]
            kind: Kind = "list item" if block.type == "list_item" else "sentence"
            for sentence in sentences:
                yield sentence, kind, len(sentences) == 1


def _looks_like_heading(block: Block) -> bool:
    """Pasting turns headings into short paragraphs with no full stop."""
    text = block.text.strip()
    is_short_line = len(text) <= _LONGEST_HEADING and "\n" not in text
    return (
        block.type == "paragraph" and is_short_line and text[-1].isalnum() and not text[0].islower()
    )
