"""A word, or two, typed twice."""

import re

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.proofreading.patterns import SETS
from viral_or_nah.core.notes.rewording import is_plain_word
from viral_or_nah.core.notes.rule import Finding, Rule

_GRAMMAR = frozenset(SETS["grammar"].split("|"))
_MEANT = re.compile(rf"\b(?:{SETS['meant_twice']})$", re.IGNORECASE)
_MAY_BE_MEANT = re.compile(r"(?:\b(?:not|who|that|which)|n['’]t) (?:\w+ ){0,2}$", re.IGNORECASE)
_THRICE = re.compile(r"\b(\w+) \1 \1\b", re.IGNORECASE)
_TWICE = re.compile(r"(?<![\w\xad])(\w++(?: \w++)?)[ \xa0]+(\1)(?![\w'’\xad])", re.IGNORECASE)


def _is_slip(repeat: Excerpt, twice: re.Match[str]) -> bool:
    first, second, word, before = twice[1], twice[2], twice[1].lower(), repeat.before()
    is_name = repeat.passage.is_prose and not (second.islower() or word == "i")  # "Bora Bora"
    is_chant = _THRICE.search(f"{before[-20:]}{repeat.text}{repeat.after(20)}")
    if is_name or is_chant or repeat.has_notation or _MEANT.search(before + word):
        return False
    if _GRAMMAR.issuperset(word.split()):
        return first != "A" or repeat.starts_sentence  # "Plan A a success"
    # English doubles for stress, for contrast ("not people people") and where a clause ends.
    forms = load_dictionary().forms(word)
    is_noun_and_verb = forms & (Form.NOUN | Form.PLURAL) and forms & (Form.BASE | Form.THIRD)
    may_double = is_noun_and_verb or forms & (Form.ADJECTIVE | Form.ADVERB | Form.NAME)
    return bool(forms) and first == second and not (may_double or _MAY_BE_MEANT.search(before))


@per_passage
def _doubles(passage: Passage) -> list[Finding]:
    return [
        Finding(f"“{twice[1]}” is typed twice. Cut one.", repeat, twice[1])
        for twice in _TWICE.finditer(passage.text)
        if is_plain_word(repeat := Excerpt(passage, *twice.span())) and _is_slip(repeat, twice)
    ]


def find(document: Document) -> list[Finding]:
    """Many are the stutters of a transcript."""
    found = [f for p in document.passages if p.head or not document.is_verse for f in _doubles(p)]
    return found if len(found) <= RULE.most else []


RULE = Rule(find, convention="A writer's eye skips a doubled word, and a reader's stops.", most=8)
