"""Look for thousands of phrases at the cost of reading the draft once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from itertools import product
from typing import NamedTuple, Self

from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.words import WORD

_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"(?:\([^()]*\)|\S)+")
_STOP = re.compile(r"[.!?:;()\[\]]")
_ANY_WORD = "*"
_WORD_OR_ANY = re.compile(rf"{WORD.pattern}|\*")


Words = tuple[str, ...]


class Phrase(NamedTuple):
    words: Words
    value: str | None
    """What its entry has after " ->"."""

    def places(self, passage: Passage) -> Iterator[int]:
        """Where it starts, going by the one of its words that the passage uses least."""
        places = _word_places(passage)
        rarest = min(places.keys() & self.words, key=lambda word: len(places[word]))
        for first in (place - self.words.index(rarest) for place in places[rarest]):
            there = passage.words[first : first + len(self.words)] if first >= 0 else []
            if len(there) == len(self.words) and all(map(_fits, self.words, there)):
                yield first


class _Entry:
    """It may stand for thousands of phrases, so only those that a passage could hold are made."""

    def __init__(self, text: str) -> None:
        wording, arrow, value = text.partition(" ->")
        self._value = value.strip() if arrow else None
        self._slots = [list(_wordings(slot)) for slot in _SLOT.findall(wording.lower())]

    @property
    def keys(self) -> list[str]:
        """Words of which each of its phrases has one. Long ones are likely the rarest."""
        longest = ([max(words, key=len, default="") for words in slot] for slot in self._slots)
        return max(longest, key=lambda keys: min(map(len, keys)))

    def phrases(self, vocabulary: frozenset[str]) -> Iterator[Phrase]:
        slots = []
        for slot in self._slots:
            slots.append(list(filter(vocabulary.issuperset, slot)))
            if not slots[-1]:
                return
        yield from (Phrase(sum(choices, ()), self._value) for choices in product(*slots))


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
        self.find = per_passage(self._find)
        """Those that the writer says in a passage. Of two that overlap, the earlier or longer."""

    @classmethod
    def listed(cls, package: str | None, name: str) -> Self:
        return cls(*read_list(package, name))

    @cached_property
    def _by_key(self) -> dict[str, list[_Entry]]:
        filed = defaultdict(list)
        for entry in map(_Entry, self._entries):
            for key in entry.keys:
                filed[key].append(entry)
        return dict(filed)

    def _find(self, passage: Passage) -> list[Mention]:
        if passage.role == "code" or not (keys := self._by_key.keys() & passage.vocabulary):
            return []
        vocabulary = passage.vocabulary | {_ANY_WORD}
        found = [
            (first, phrase)
            for entry in dict.fromkeys(each for key in sorted(keys) for each in self._by_key[key])
            for phrase in entry.phrases(vocabulary)
            for first in phrase.places(passage)
        ]
        mentions, free = [], 0
        for first, phrase in sorted(found, key=_earliest_and_longest):
            excerpt = passage.excerpt(first, len(phrase.words))
            if first >= free and not _STOP.search(excerpt.text):
                free = first + len(phrase.words)
                if excerpt.is_own and not excerpt.has_notation:
                    mentions.append(Mention(passage, excerpt.start, excerpt.end, phrase))
        return mentions


@per_passage
def _word_places(passage: Passage) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, word in enumerate(passage.words):
        places[word].append(place)
    return places


def _fits(wanted: str, word: str) -> bool:
    return wanted in (word, _ANY_WORD)


def _earliest_and_longest(found: tuple[int, Phrase]) -> tuple[object, ...]:
    first, phrase = found
    return first, -len(phrase.words), phrase.words.count(_ANY_WORD), phrase.words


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


def _wordings(slot: str) -> Iterator[Words]:
    for choices in product(*(part.split("|") for part in _CHOICE.split(slot))):
        yield tuple(_WORD_OR_ANY.findall("".join(choices)))
