"""Cut words into the pieces that MiniLM reads (WordPiece)."""

import unicodedata
from collections.abc import Iterable, Sequence

from nltk.tokenize import RegexpTokenizer

from viral_or_nah.core.document.tokens import normalise

_WORDS_AND_MARKS = RegexpTokenizer(r"[^\W_]+|\S")
_LONGEST_WORD = 100
_CONTINUES = "##"


class WordPieces:
    def __init__(self, pieces: Sequence[str]) -> None:
        self._ids = {piece: place for place, piece in enumerate(pieces)}
        self._longest = max(map(len, pieces))
        self.start, self.end, self.unknown = (self._ids[n] for n in ("[CLS]", "[SEP]", "[UNK]"))

    def of_text(self, text: str, most: int) -> list[int]:
        """The first pieces of any text, with every mark, as MiniLM was trained to read it."""
        # Only as much as could fill them: stripping a long run of accents is quadratic.
        plain = _without_accents(normalise(text[: most * self._longest]).lower())
        return self.of_words(_WORDS_AND_MARKS.tokenize(plain), most)

    def of_words(self, words: Iterable[str], most: int) -> list[int]:
        """The first pieces of lowercase words."""
        ids: list[int] = []
        for word in words:
            if len(ids) >= most:
                break
            ids += [self._ids[word]] if word in self._ids else self._cut(_without_accents(word))
        return ids[:most]

    def _cut(self, word: str) -> list[int]:
        """The longest known piece, again and again."""
        if len(word) > _LONGEST_WORD:
            return [self.unknown]
        ids, mark = [], ""
        while word:
            ends = range(min(len(word), self._longest), 0, -1)
            end = next((end for end in ends if mark + word[:end] in self._ids), None)
            if end is None:
                return [self.unknown]
            ids.append(self._ids[mark + word[:end]])
            word, mark = word[end:], _CONTINUES
        return ids


def _without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if unicodedata.category(c) != "Mn")
