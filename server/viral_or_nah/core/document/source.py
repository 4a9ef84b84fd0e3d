"""Where a text came from, so that a hint can point back into what the writer typed."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""The start and end of some text, and what to put in its place."""


class SourceMap:
    """Stretches of a text, each with the span of the source that it was made from."""

    def __init__(self) -> None:
        self._stretches: list[tuple[int, int, int, int]] = []

    def add(self, start: int, end: int, source_start: int, source_end: int) -> None:
        self._stretches.append((start, end, source_start, source_end))

    def source_of(self, span: Span) -> Span:
        return self._character(span[0])[0], self._character(span[1] - 1)[1]

    def _character(self, at: int) -> Span:
        found = bisect_right(self._stretches, at, key=itemgetter(0))
        start, end, source_start, source_end = self._stretches[max(found - 1, 0)]
        if end - start != source_end - source_start:  # rewritten, as "&amp;" is
            return source_start, source_end
        return source_start + at - start, source_start + at - start + 1


class Source:
    """A text that can be edited, and still knows where each part of it first stood."""

    def __init__(self, text: str) -> None:
        self.original = self.text = text
        self._maps: list[SourceMap] = []

    def edit(self, edits: Iterable[Edit]) -> None:
        """They are in order, and don't overlap."""
        pieces, stretches, done, length = [], SourceMap(), 0, 0
        for start, end, new in [*edits, (len(self.text), len(self.text), "")]:
            for piece, span in ((self.text[done:start], (done, start)), (new, (start, end))):
                if piece:
                    pieces.append(piece)
                    stretches.add(length, length := length + len(piece), *span)
            done = end
        self.text = "".join(pieces)
        self._maps.append(stretches)

    def original_span(self, span: Span) -> Span:
        for stretches in reversed(self._maps):
            span = stretches.source_of(span)
        return span


def utf16_offset(text: str, offset: int) -> int:
    """As a browser counts, for which an emoji is two characters."""
    return offset if text.isascii() else len(text[:offset].encode("utf-16-le")) // 2
