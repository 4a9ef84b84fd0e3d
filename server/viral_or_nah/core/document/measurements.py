"""What can be counted in a draft. One set of measurements feeds the model, hints and evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.document.tokens import normalise, tokenise
from viral_or_nah.core.draft import Block, Draft

WORDS_A_MINUTE = 265  # Medium's own rate

Tokens = tuple[str, ...]

# A dash is no word, and joins none. The one in "2019–2024" or "well-known" is another matter.
_DASH = re.compile(r"[—―]|–(?!\d)|-(?:-++|(?<= -)(?= ))")


@dataclass(frozen=True)
class Measurements:
    """None means unknown, which is not zero: it neither lowers a score nor raises a hint."""

    title: str
    subtitle: str | None = ""
    """Unknown only in training, where a source did not record it."""
    in_publication: bool | None = False
    """Unknown only in training."""
    planned_minutes: float | None = None
    blocks: tuple[Block, ...] = ()
    sentences: tuple[Tokens, ...] = ()
    """The prose that counts, as lowercase tokens."""
    words: int | None = None
    """Those that take time to read, code among them. Repeats, filler and pleas do not count."""
    images: int | None = None
    headings: int | None = None
    links: int | None = None

    @property
    def minutes(self) -> float | None:
        """Medium's reading time, unrounded, or the planned one while that is longer."""
        if not self.words:
            return self.planned_minutes
        # The first image takes 12 seconds, the next 11, and so on down to 3.
        seconds = sum(max(12 - nth, 3) for nth in range(self.images or 0))
        return max(self.words / WORDS_A_MINUTE + seconds / 60, self.planned_minutes or 0)


@dataclass(frozen=True)
class _Line:
    """A sentence, or a line of code."""

    phrases: list[int]
    """A hash of each four words in a row, to know a repeat by."""
    words: int
    prose: Tokens = ()


def measure_body(draft: Draft, body: Sequence[Passage]) -> Measurements:
    blocks = tuple(passage.block for passage in body)
    lines = list(_said_once(body))
    knows_structure = (draft.complete or bool(draft.blocks)) and any(
        block.text.strip() or block.type == "image" for block in blocks
    )
    knows_links = knows_structure and any(block.links is not None for block in blocks)
    return Measurements(
        title=draft.title,
        subtitle=draft.subtitle,
        in_publication=draft.in_publication,
        planned_minutes=draft.minutes,
        blocks=blocks,
        sentences=tuple(line.prose for line in lines if line.prose),
        words=sum(line.words for line in lines) or None,
        images=_known(sum(block.type == "image" for block in blocks), knows_structure),
        headings=_known(sum(block.type == "heading" for block in blocks), knows_structure),
        links=_known(sum(block.links or 0 for block in blocks), knows_links),
    )


def _said_once(body: Sequence[Passage]) -> Iterator[_Line]:
    """The lines of which most phrases have not been said before."""
    said: set[int] = set()
    for passage in body:
        for line in _lines(passage):
            before = len(said)
            said.update(line.phrases)
            if len(said) - before > len(line.phrases) / 2:
                yield line


@per_passage
def _lines(passage: Passage) -> list[_Line]:
    if passage.block.type == "code":
        lines = passage.text.splitlines()
        return [_Line(_phrases(tokenise(line)), len(normalise(line).split())) for line in lines]
    return [
        _Line(_phrases(each.tokens), _count_words(each.text), each.tokens)
        if each.role == "prose"
        else _Line(_phrases(each.tokens), 0)
        for each in (() if passage.block.type in ("image", "embed") else passage.sentences)
    ]


def _phrases(tokens: Sequence[str]) -> list[int]:
    words = tuple(filter(str.isalpha, tokens))
    if len(words) < 4:
        return [hash(words)] if words else []
    return list(map(hash, zip(words, words[1:], words[2:], words[3:], strict=False)))


def _count_words(sentence: str) -> int:
    is_plain = sentence.isascii() and "-" not in sentence
    return len((sentence if is_plain else _DASH.sub(" ", normalise(sentence))).split())


def _known(count: int, trust_zero: bool) -> int | None:
    return count if count or trust_zero else None
