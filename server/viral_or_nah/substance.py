"""The part of a body that counts towards its score."""

from collections.abc import Sequence
from dataclasses import dataclass

from viral_or_nah.draft import Block
from viral_or_nah.text import tokenise


@dataclass(frozen=True)
class Substance:
    tokens: tuple[str, ...]
    """The lowercase prose that the body encoder reads."""
    words: int
    """The words that take time to read, code among them."""


def find_substance(blocks: Sequence[Block]) -> Substance:
    texts = [block for block in blocks if block.type not in ("image", "embed")]
    prose = " ".join(block.text for block in texts if block.type != "code")
    return Substance(tuple(tokenise(prose)), sum(len(block.text.split()) for block in texts))
