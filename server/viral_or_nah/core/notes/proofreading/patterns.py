"""Match every pattern of slips.toml in one pass, by the shift-and method: each slot is a bit."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from viral_or_nah.core.notes.proofreading.context import AFTER, BEFORE
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.rewording import article_for

_TABLES = tomllib.loads(Path(__file__).with_name("slips.toml").read_text(encoding="utf-8"))
SETS: dict[str, str] = _TABLES.pop("sets")
_ASIDES = frozenset(SETS["aside"].split("|"))


class Slip(NamedTuple):
    before: list[str]
    typed: list[str]
    right: list[str]
    after: list[str]
    unless: list[str]
    least_odds: float
    reason: str


class Patterns:
    def __init__(self) -> None:
        self.slips: dict[int, Slip] = {}  # by the bit of the last slot
        self._wanting, self._barring = Counter[str](), Counter[str]()
        self._firsts, self._waiting, bit = 0, 0, 1
        for reason, pattern in ((name, each) for name, table in _TABLES.items() for each in table):
            in_full = re.sub(r"\$(\w+)", lambda name: SETS[name[1]], f"{pattern}~")
            before, typed, right, after, unless, *_ = map(str.split, re.split("[][>~]", in_full))
            self._firsts |= bit
            self._waiting |= (bit << len(before)) - bit  # an aside may follow these slots
            for wanted, _, barred in (slot.partition("!") for slot in (*before, *typed, *after)):
                self._wanting.update(dict.fromkeys((wanted or "ANY").split("|"), bit))
                self._barring.update(dict.fromkeys(barred.split("|"), bit))
                bit <<= 1
            unless, odds = "".join(unless).split("|"), _TABLES[reason][pattern]
            self.slips[bit >> 1] = Slip(before, typed, right, after, unless, odds, reason)
        self._lasts, self._slots_taking = sum(self.slips), cache(self._take)

    def find(self, tokens: Sequence[str]) -> Iterator[tuple[int, Slip]]:
        """Each slip that matches, after the place of the words that it would change."""
        forms, reached = load_dictionary().forms, 0
        for at, token in enumerate(tokens[BEFORE - 1 : 1 - AFTER], BEFORE - 1):
            # Only the patterns' own words reach the cache, so it holds nothing of a draft.
            word = token if token in self._wanting or token in self._barring else "ANY"
            article = article_for(token) if tokens[at - 1] in ("a", "an") else None
            taking = self._slots_taking(word, forms(token), article)
            waiting = reached & self._waiting if token in _ASIDES else 0
            reached = (reached << 1 | self._firsts) & taking | waiting
            ended = reached & self._lasts
            while ended:
                slip, ended = self.slips[ended & -ended], ended & ended - 1
                place = at + 1 - len(slip.typed + slip.after)
                if set(slip.unless).isdisjoint(tokens[max(place - 8, 0) : place]):
                    yield place, slip

    def _take(self, word: str, forms: int, article: str | None) -> int:
        traits = ["ANY", word, f"{article}-WORD".upper(), *str(Form(forms).name).split("|")]
        wanting, barring = (map(by.__getitem__, traits) for by in (self._wanting, self._barring))
        return reduce(int.__or__, wanting) & ~reduce(int.__or__, barring)


load_patterns = cache(Patterns)
