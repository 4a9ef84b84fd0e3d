"""A word, or two, typed twice."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.proofreading.wrong_word import SETS
from viral_or_nah.core.notes.rewording import is_plain_word
from viral_or_nah.core.notes.rule import Finding, Rule

_GRAMMAR = frozenset(SETS["grammar"].split("|"))
_MEANT = re.compile(rf"\b(?:{SETS['meant_twice']})$", re.IGNORECASE)
_MAY_BE_MEANT = re.compile(r"(?:\b(?:not|who|that|which)|n['’]t) (?:\w+ ){0,2}$", re.IGNORECASE)
_TWICE = re.compile(r"(\w+(?: \w+)?)[ \u00a0]+(\1)", re.IGNORECASE)


def _repeats(passage: Passage) -> Iterator[Excerpt]:
    """Three in a row are a chant."""
    words = passage.words
    for at in (at for at, word in enumerate(words) if word in words[at + 1 : at + 3]):
        length = 2 if words[at] == words[at + 1] else 4
        if (
            at + length <= len(words)
            and words[max(at - 1, 0) : at + length + 1].count(words[at]) == 2
        ):
            yield passage.excerpt(at, length)


def _is_slip(repeat: Excerpt, first: str, second: str) -> bool:
    word, forms = first.lower(), load_dictionary().forms(first.lower())
    is_name = repeat.passage.is_prose and not (second.islower() or word == "i")  # "Bora Bora"
    if is_name or repeat.has_notation or _MEANT.search(repeat.before() + word):
        return False
    if _GRAMMAR.issuperset(word.split()):
        return first != "A" or repeat.starts_sentence  # "Plan A a success"
    # English doubles for stress, for contrast ("not people people") and where a clause ends.
    is_noun_and_verb = forms & (Form.NOUN | Form.PLURAL) and forms & (Form.BASE | Form.THIRD)
    may_double = is_noun_and_verb or forms & (Form.ADJECTIVE | Form.ADVERB | Form.NAME)
    return (
        bool(forms)
        and first == second
        and not (may_double or _MAY_BE_MEANT.search(repeat.before()))
    )


@per_passage
def _doubles(passage: Passage) -> list[Finding]:
    return [
        Finding(f"“{twice[1]}” is typed twice. Cut one.", repeat, twice[1])
        for repeat in filter(is_plain_word, _repeats(passage))
        if (twice := _TWICE.fullmatch(repeat.text)) and _is_slip(repeat, twice[1], twice[2])
    ]


def find(document: Document) -> Iterator[Finding]:
    passages = (each for each in document.passages if each.head or not document.is_verse)
    return (finding for passage in passages for finding in _doubles(passage))


RULE = Rule(
    find,
    convention="A writer's eye skips a doubled word, and a reader's stops at it.",
    most=20,
)
