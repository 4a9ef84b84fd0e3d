"""A real word in the wrong place. A pattern in slips.toml proposes, and the context decides."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.notes.proofreading.context import AFTER, load_network, read_tokens
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.rewording import article_for, is_plain_word, reword
from viral_or_nah.core.notes.rule import Finding, Rule

_REASONS = tomllib.loads(Path(__file__).with_name("slips.toml").read_text(encoding="utf-8"))
SETS: dict[str, str] = _REASONS.pop("sets")
_ASIDES = frozenset(SETS["aside"].split("|"))
_FORMS = frozenset({*Form.__members__, "<a>", "<an>"})


class Slip(NamedTuple):
    slots: list[list[set[str]]]
    """Each has the traits that it wants, and those that it bars."""
    second_words: set[str] | None  # most tokens fail here, which is quick to tell
    typed: int
    right: str
    unless: set[str]
    least_odds: float
    reason: str

    def find(self, tokens: Sequence[str], at: int, traits: Callable[[str], set[str]]) -> int | None:
        """The place of the word to change, if the slots take the tokens from `at` on."""
        place = at
        for nth, (wanted, barred) in enumerate(self.slots[1:], 1):
            at += 1 + (nth <= self.typed and (t := tokens[at + 1]) in _ASIDES and t not in wanted)
            if (wanted and not wanted & traits(tokens[at])) or barred & traits(tokens[at]):
                return None
            place = at if nth == self.typed else place
        return place if self.unless.isdisjoint(tokens[max(place - 8, 0) : place]) else None


@cache
def slips_by_first_word() -> dict[str, list[Slip]]:
    slips: dict[str, list[Slip]] = {}
    for reason, patterns in _REASONS.items():
        for pattern, odds in patterns.items():
            before, typed, right, after, unless = re.split(r"\[| > |\]|~", f"{pattern}~")[:5]
            slots = list(map(_slot, f"{before} {typed} {after}".split()))
            second = slots[1][0] if len(slots) > 1 else set()
            words = second | _ASIDES if second and _FORMS.isdisjoint(second) else None
            slip = Slip(slots, words, len(before.split()), right, _slot(unless)[0], odds, reason)
            for word in slots[0][0]:
                slips.setdefault(word, []).append(slip)
    return slips


@cache
def _slot(text: str) -> list[set[str]]:
    text = re.sub(r"\$(\w+)", lambda name: SETS[name[1]], text)
    return [set(traits.split("|")) - {""} for traits in text.partition("!")[::2]]


def _traits(token: str) -> set[str]:
    forms = load_dictionary().forms(token)
    article = article_for(token) if forms and forms != Form.NAME and len(token) > 2 else None
    return {token, f"<{article}>", *str(Form(forms).name).split("|")}


def weigh(tokens: Sequence[str]) -> list[tuple[float, int, str, Slip]]:
    """For each word that a pattern doubts: the log odds for a change, its place, and the change."""
    common, related = load_dictionary().commonness, load_dictionary().related
    slips, traits = slips_by_first_word(), cache(_traits)
    doubts = [
        (place, right, slip)
        for at, token in enumerate(tokens[:-AFTER])
        for slip in slips.get(token, ())
        if not slip.second_words or tokens[at + 1] in slip.second_words
        if (place := slip.find(tokens, at, traits))
        for right in (related(tokens[place], slip.right) if slip.right.isupper() else [slip.right])
    ]
    odds = load_network().odds(tokens, [(place, right) for place, right, _ in doubts])
    return [
        (lift + common(right) - common(tokens[place]), place, right, slip)
        for lift, (place, right, slip) in zip(odds, doubts, strict=True)
    ]


@per_passage
def _wrong_words(passage: Passage) -> list[Finding]:
    tokens, places = read_tokens(passage)
    sure = [(n, at, right, s.reason) for n, at, right, s in weigh(tokens) if n > s.least_odds]
    findings = {}
    for _, place, right, reason in sorted(sure):  # at one place, the surest stays
        word = passage.excerpt(bisect_left(places, place))
        is_name = passage.is_prose and not (word.text.islower() or word.starts_sentence)
        is_spelt_out = right in ("a", "an") and word.after(3)[-1:].isupper()  # "an LED"
        is_by_code = Excerpt(passage, word.start - 2, word.end + 2).has_notation
        if is_plain_word(word) and not (is_name or is_spelt_out or is_by_code):
            advice = f"“{word.text}” should be “{right}”." if right else f"Cut “{word.text}”."
            findings[place] = Finding(f"{advice} {reason}", *reword(word, right))
    return [findings[place] for place in sorted(findings)]


def find(document: Document) -> Iterator[Finding]:
    return (f for each in document.passages if each.role != "code" for f in _wrong_words(each))


RULE = Rule(
    find,
    convention="A spelling checker passes these, and readers do not.",
    most=20,
)
