"""A card is what a feed shows of a story. Here are its title and subtitle, encoded and padded."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.chance.vocabulary import (
    PADDING,
    SEPARATOR,
    UNKNOWN_TEXT,
    Ids,
    Vocabulary,
    pad,
)
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.document.tokens import tokenise

Floats = NDArray[np.float32]
Rows = NDArray[np.intp] | NDArray[np.bool_]

TITLE_TOKENS = 24
SUBTITLE_TOKENS = 16
"""Many of the corpus's subtitles were cut off a little after this."""
_MOST_TOKENS = 100
_ECHO = re.compile(r"(?<!\S)(\S+(?: \S+)*?)(?:(?: [^\w\s])? \1(?!\S))+")


@dataclass(frozen=True)
class Cards:
    """One row a card. A text with no words is unknown, which is to say ordinary."""

    title: Ids  # [cards, TITLE_TOKENS]
    subtitle: Ids  # [cards, SUBTITLE_TOKENS]

    def __len__(self) -> int:
        return len(self.title)

    def __getitem__(self, rows: Rows) -> Self:
        """A copy of some rows."""
        return type(self)(self.title[rows], self.subtitle[rows])

    def without(self, fields: Collection[str], rows: Rows | slice = slice(None)) -> Self:
        """A copy in which these fields are unknown."""
        texts = {field: text.copy() for field, text in vars(self).items()}
        for field in fields:
            texts[field][rows] = PADDING
            texts[field][rows, 0] = UNKNOWN_TEXT
        return type(self)(**texts)

    def lengths(self) -> NDArray[np.intp]:
        lengths: NDArray[np.intp] = np.count_nonzero(self._joined(), axis=1)
        return lengths

    def words(self) -> Ids:
        """Title, separator and subtitle as one sequence, padded to the longest."""
        joined, lengths = self._joined(), self.lengths()
        words = np.full((len(self), lengths.max()), PADDING, np.int32)
        words[np.arange(lengths.max()) < lengths[:, None]] = joined[joined != PADDING]
        return words

    def _joined(self) -> Ids:
        return np.hstack([self.title, np.full((len(self), 1), SEPARATOR, np.int32), self.subtitle])


def encode_cards(stories: Sequence[Measurements], vocabulary: Vocabulary) -> Cards:
    def encode(texts: Iterable[list[str]], length: int) -> Ids:
        return pad([vocabulary.encode(text[:length]) or [UNKNOWN_TEXT] for text in texts], length)

    return Cards(
        title=encode((said_once(story.title) for story in stories), TITLE_TOKENS),
        subtitle=encode((_subtitle_tokens(s.title, s.subtitle) for s in stories), SUBTITLE_TOKENS),
    )


def said_once(text: str) -> list[str]:
    """Its tokens, less any word or phrase that only repeats the one before it."""
    tokens = tokenise(text)[:_MOST_TOKENS]
    if len(set(tokens)) == len(tokens):
        return tokens
    return _ECHO.sub(r"\1", " ".join(tokens)).split()


def lack_subtitles(stories: Sequence[Measurements]) -> NDArray[np.bool_]:
    return np.array([not _subtitle_tokens(story.title, story.subtitle) for story in stories])


@remembered
def _subtitle_tokens(title: str, subtitle: str | None) -> list[str]:
    """None, if it has no word that the title lacks."""
    tokens = said_once(subtitle) if subtitle else []
    return tokens if tokens and any(map(str.isalnum, {*tokens} - {*tokenise(title)})) else []
