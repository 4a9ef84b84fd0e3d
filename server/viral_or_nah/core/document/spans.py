"""Find each hint's passage in the Markdown that it came from, so that an editor can mark it.

Markdown adds marks and addresses to a text, but keeps its letters in order. So the two are
aligned by their letters and digits alone.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from viral_or_nah.core.draft import Block
from viral_or_nah.core.report import Hint

Span = tuple[int, int]

_IMAGE = r"!\[[^\[\]]*+\](?:\([^()]*+\)|\[[^\[\]]*+\])?|!\[\[[^\[\]]*+\]\]|<img\s[^<>]*+>"
_IMAGES = re.compile(_IMAGE)
_UNSEEN = re.compile(
    rf"{_IMAGE}|\]\((?:[^()\n]|\([^()\n]*+\))*+\)|\]\[[^\[\]]*+\]|&#?\w++;"
    r"|</?[a-z][a-z0-9]*+(?:\s[^<>]*+)?/?>|<!--[^<>]*+>"
)
_LETTERS = re.compile(r"[^\W_]+")
_LONGEST_GAP = 5000  # letters between two blocks; it keeps the search linear


def with_spans(
    hints: Sequence[Hint], body: str | None, blocks: Sequence[Block]
) -> tuple[Hint, ...]:
    if not body or all(hint.block is None for hint in hints):
        return tuple(hints)
    source = _Source(body, blocks)
    return tuple(
        hint if hint.block is None else hint.model_copy(update={"span": source.span(hint)})
        for hint in hints
    )


class _Source:
    def __init__(self, body: str, blocks: Sequence[Block]) -> None:
        self._body, self._blocks = body, blocks
        self._runs = list(_LETTERS.finditer(_UNSEEN.sub(lambda found: " " * len(found[0]), body)))
        self._letters = "".join(run[0] for run in self._runs)
        self._run_starts = [0, *accumulate(len(run[0]) for run in self._runs)]
        self._block_starts: list[int] = []
        cursor = 0
        for block in blocks:
            letters = _letters(block.text)
            found = self._find(letters, cursor)
            self._block_starts.append(cursor if found < 0 else found)
            cursor = cursor if found < 0 else found + len(letters)

    def span(self, hint: Hint) -> Span | None:
        """In UTF-16 code units, as a browser counts."""
        index = hint.block or 0
        is_picture = self._blocks[index].type == "image" and not hint.quote
        span = self._image(index) if is_picture else self._passage(index, hint)
        return span and (_units(self._body[: span[0]]), _units(self._body[: span[1]]))

    def _image(self, index: int) -> Span | None:
        images = [found.span() for found in _IMAGES.finditer(self._body)]
        pictures = [at for at, block in enumerate(self._blocks) if block.type == "image"]
        return images[pictures.index(index)] if len(images) == len(pictures) else None

    def _passage(self, index: int, hint: Hint) -> Span | None:
        text = self._blocks[index].text
        quote = hint.quote or text
        before = quote.join(text.split(quote)[: hint.occurrence + 1])
        letters = _letters(quote)
        first = self._find(letters, self._block_starts[index] + len(_letters(before)))
        if first < 0 or not letters:
            # An address, say, which stands in the Markdown but is not among its letters.
            start = self._body.find(quote, self._place(self._block_starts[index] - 1))
            return (start, start + len(quote)) if start >= 0 else None
        start, end = self._place(first), self._place(first + len(letters) - 1) + 1
        opening, *_, closing = _LETTERS.split(quote)
        start -= len(opening) if self._body.endswith(opening, 0, start) else 0
        end += len(closing) if self._body.startswith(closing, end) else 0
        return start, end

    def _find(self, letters: str, cursor: int) -> int:
        return self._letters.find(letters, cursor, cursor + len(letters) + _LONGEST_GAP)

    def _place(self, letter: int) -> int:
        """Where in the Markdown the letter of this number stands."""
        if not 0 <= letter < len(self._letters):
            return 0
        run = bisect_right(self._run_starts, letter) - 1
        return self._runs[run].start() + letter - self._run_starts[run]


def _letters(text: str) -> str:
    return "".join(_LETTERS.findall(text))


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
