"""Look for thousands of phrases at the cost of reading the draft once."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from itertools import accumulate, compress, count, product
from operator import add
from typing import Self

from viral_or_nah.core.document.passages import Excerpt, Passage

_GAP = re.compile(r"[\W_]")
_CHOICE = re.compile(r"\(([^()]*)\)")
_STOP = re.compile(r"[.!?:;()\[\]]")
_ANY_WORD = "*"


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    value: str | None
    """What its entry has after " ->"."""


@dataclass(frozen=True)
class Mention(Excerpt):
    phrase: Phrase


def read_list(package: str | None, name: str) -> list[str]:
    """The lines of the package's `lists/NAME.txt`, without its comments."""
    text = (resources.files(package or "") / "lists" / f"{name}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def listed_words(package: str | None, name: str) -> frozenset[str]:
    return frozenset(" ".join(read_list(package, name)).split())


class Phrases:
    """Each entry is words, in which "(a|an|)" is a choice and "*" is any one word.

    Capitals, hyphens, commas and the style of apostrophes make no difference. An entry may end
    in " -> " and a value, such as what to write in its place.
    """

    def __init__(self, *entries: str) -> None:
        self._entries = entries

    @classmethod
    def listed(cls, package: str | None, name: str) -> Self:
        return cls(*read_list(package, name))

    @cached_property
    def by_key(self) -> dict[str, list[tuple[int, Phrase]]]:
        """Under its longest word, which is likely its rarest, and with that word's place."""
        filed = defaultdict(list)
        for entry in self._entries:
            wording, arrow, value = entry.partition(" ->")
            for words in _wordings(wording):
                key = max(words, key=len)
                filed[key].append(
                    (words.index(key), Phrase(words, value.strip() if arrow else None))
                )
        return dict(filed)


def first_of_each(mentions: Iterable[Mention]) -> Iterator[Mention]:
    """A phrase that is pointed out once need not be again."""
    seen = set()
    for mention in mentions:
        if mention.phrase not in seen:
            seen.add(mention.phrase)
            yield mention


def runs(mentions: Iterable[Mention], widest_gap: int) -> list[list[Mention]]:
    """Grouped where one follows another in its passage within so many characters."""
    found: list[list[Mention]] = []
    for mention in mentions:
        last = found[-1][-1] if found else None
        if last and last.passage is mention.passage and mention.start - last.end <= widest_gap:
            found[-1].append(mention)
        else:
            found.append([mention])
    return found


def _wordings(entry: str) -> Iterator[tuple[str, ...]]:
    for choices in product(*(part.split("|") for part in _CHOICE.split(entry.lower()))):
        yield tuple(re.findall(r"[^\W_]+|\*", "".join(choices)))


class Concordance:
    """Every word of some passages, in lowercase, and where it stands. "I'm" is "i" and "m"."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        self._passage_starts = [0, *accumulate(len(passage.text) + 1 for passage in passages)]
        # "İ" is the one letter that lowercasing makes longer.
        pieces = _GAP.split("\n".join(each.text for each in passages).replace("İ", "I").lower())
        # Before each piece stand the earlier ones, and one character after each of those.
        starts = map(add, accumulate(map(len, pieces), initial=0), count())
        self._starts = list(compress(starts, pieces))
        self.words = tuple(filter(None, pieces))
        places = defaultdict(list)
        for place, word in enumerate(self.words):
            places[word].append(place)
        self.places: dict[str, list[int]] = dict(places)
        self._vocabulary = {_ANY_WORD, *places}

    def find(self, phrases: Phrases) -> Iterator[Mention]:
        """In the order of the text. Of two that overlap, the earlier or else the longer."""
        free = 0
        found = sorted(self._candidates(phrases), key=lambda each: (each[0], -len(each[1].words)))
        for first, phrase in found:
            excerpt = self.excerpt(first, len(phrase.words)) if first >= free else None
            if excerpt and not _STOP.search(excerpt.text):
                free = first + len(phrase.words)
                yield Mention(excerpt.passage, excerpt.start, excerpt.end, phrase)

    def excerpts(self, words: Iterable[str]) -> Iterator[Excerpt]:
        """Each use of one of these words, in the order of the text."""
        places = sorted(place for word in words for place in self.places.get(word, ()))
        return filter(None, (self.excerpt(place, 1) for place in places))

    def excerpt(self, first: int, words: int) -> Excerpt | None:
        """So many words from the one at this place, unless they leave its passage."""
        last = first + words - 1
        start, end = self._starts[first], self._starts[last] + len(self.words[last])
        index = bisect_right(self._passage_starts, start) - 1
        offset, next_passage = self._passage_starts[index : index + 2]
        if end >= next_passage:
            return None
        return Excerpt(self._passages[index], start - offset, end - offset)

    def _candidates(self, phrases: Phrases) -> Iterable[tuple[int, Phrase]]:
        for key in phrases.by_key.keys() & self.places.keys():
            for key_place, phrase in phrases.by_key[key]:
                if not self._vocabulary.issuperset(phrase.words):
                    continue
                for place in self.places[key]:
                    first = place - key_place
                    if _agree(phrase.words, self.words[first : first + len(phrase.words)]):
                        yield first, phrase


def _agree(wanted: tuple[str, ...], words: tuple[str, ...]) -> bool:
    if _ANY_WORD not in wanted or len(wanted) != len(words):
        return wanted == words
    return all(each in (word, _ANY_WORD) for each, word in zip(wanted, words, strict=True))
