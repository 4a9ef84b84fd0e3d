"""Look for thousands of phrases at the cost of reading the draft once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from itertools import compress, count, product
from typing import Self

from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.words import WORD

_CHOICE = re.compile(r"\(([^()]*)\)")
_STOP = re.compile(r"[.!?:;()\[\]]")
_ANY_WORD = "*"
_WORD_OR_ANY = re.compile(rf"{WORD.pattern}|\*")


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    value: str | None
    """What its entry has after " ->"."""

    @cached_property
    def required(self) -> tuple[str, ...]:
        return tuple(word for word in self.words if word != _ANY_WORD)

    def is_at(self, words: list[str], first: int) -> bool:
        there = words[first : first + len(self.words)]
        return len(there) == len(self.words) and all(
            wanted in (word, _ANY_WORD) for wanted, word in zip(self.words, there, strict=True)
        )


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
    def _by_key(self) -> dict[str, list[tuple[int, Phrase]]]:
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

    def _find(self, passage: Passage) -> list[Mention]:
        keys = self._by_key.keys() & passage.vocabulary if passage.role != "code" else ()
        found = [each for key in keys for each in self._candidates(passage, key)]
        mentions, free = [], 0
        for first, phrase in sorted(found, key=_earliest_and_longest):
            excerpt = passage.excerpt(first, len(phrase.words))
            if first >= free and not _STOP.search(excerpt.text):
                free = first + len(phrase.words)
                if excerpt.is_own and not excerpt.has_notation:
                    mentions.append(Mention(passage, excerpt.start, excerpt.end, phrase))
        return mentions

    def _candidates(self, passage: Passage, key: str) -> Iterator[tuple[int, Phrase]]:
        for key_place, phrase in self._by_key[key]:
            if passage.vocabulary.issuperset(phrase.required):
                for place in compress(count(), map(key.__eq__, passage.words)):
                    first = place - key_place
                    if first >= 0 and phrase.is_at(passage.words, first):
                        yield first, phrase


def _earliest_and_longest(found: tuple[int, Phrase]) -> tuple[object, ...]:
    first, phrase = found
    return first, -len(phrase.words), -len(phrase.required), phrase.words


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
        yield tuple(_WORD_OR_ANY.findall("".join(choices)))
