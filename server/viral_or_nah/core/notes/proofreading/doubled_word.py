"""A word, or two, typed twice."""

import re
from collections.abc import Iterator
from itertools import compress, count
from operator import eq

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.notes.proofreading.spelling import is_english
from viral_or_nah.core.notes.rule import Finding, Rule

_GRAMMAR = re.compile(
    "a|about|an|and|are|as|at|be|been|but|by|can|could|for|from|has|have|he|how|i|if|in|into|is|"
    "it|its|my|of|on|or|our|she|should|than|the|their|they|this|to|was|we|were|what|when|"
    "which|who|why|will|with|would|you|your"
)
# English doubles these for stress or by its grammar: "had had", "gave her her coat".
_MAY_DOUBLE = re.compile(
    "had|that|her|do|very|really|so|many|much|more|far|long|big|no|yes|yeah|now|there|well|bye|"
    "blah|ha|ho|knock|tut|chop|hush|night|yada|yadda|nudge|wink|hint|please|never|ever|again|"
    "way|super|too|all|pretty|bad|good|hear|tick|beep|boo|bang|choo|win|can|tiny|little|cough|.|"
    "bora|mahi|sing|yo|not|woo|wu|hip|oh|la|na|go|run|work|like|over|round|wait|sorry|ok|okay|hey|out|up|off|down"
)
# "Log in in the morning", "the one I spoke to to get it", "what it is is".
_ENDS_A_CLAUSE = re.compile(
    r"\b(?:(?:log|sign|check|hand|turn|tun|mov|com|cam|giv|gav|fill|plug|join|walk|chim|settl|"
    r"kick|opt|zoom|lock|believ|liv|interest)\w* (?:it |them )?in"
    r"|(?:go|went|turn|mov|switch|work|carr|log|hold|rel|depend|focus)\w* (?:it |them )?on"
    r"|(?:talk|spok|speak|listen|refer|turn|us)\w* to|(?:look|pa|ask|car|hop|wait)\w* for"
    r"|(?:what|all|who|how) (?:\w+ ){1,3}(?:is|was)"
    r"|(?:tell|told|giv|gav|show|promis|assur|thank)\w* you"
    r"|(?:of|with|about|do|at|to|for|on|in|without) (?:it|this|you))$",
    re.IGNORECASE,
)
_TWICE = re.compile(r"(\w+(?: \w+)?)[ \u00a0]+(\1)", re.IGNORECASE)


def _repeats(passage: Passage) -> Iterator[Excerpt]:
    words = passage.words
    singles = ((place, 2) for place in compress(count(), map(eq, words, words[1:])))
    pairs = (
        (place, 4)
        for place in compress(count(), map(eq, words, words[2:]))
        if words[place + 1 : place + 2] == words[place + 3 : place + 4]
        and all(map(_GRAMMAR.fullmatch, words[place : place + 2]))
        and "on" not in words[place : place + 2]  # "on and on and on"
    )
    for place, length in sorted([*singles, *pairs]):
        # Three in a row are a chant.
        around = words[max(place - 1, 0) : place + length + 1]
        if around.count(words[place]) == 2:
            yield passage.excerpt(place, length)


def _is_slip(repeat: Excerpt, first: str, second: str) -> bool:
    word = first.lower()
    if repeat.has_notation:
        return False
    if not (repeat.is_own and repeat.stands_alone) or _ENDS_A_CLAUSE.search(repeat.before() + word):
        return False
    if repeat.passage.is_prose and second != second.lower() and word != "i":
        return False  # a name: "Bora Bora", "the The Times"
    if " " in word or _GRAMMAR.fullmatch(word):
        return first != "A" or repeat.starts_sentence  # "Plan A a success"
    if _MAY_DOUBLE.fullmatch(word) or not word.isalpha():
        return False
    is_title_cased = not repeat.passage.is_prose and is_english(word)
    return first == second and (first.islower() or is_title_cased)


def find(document: Document) -> Iterator[Finding]:
    for repeat in (each for passage in document.passages for each in _repeats(passage)):
        twice = _TWICE.fullmatch(repeat.text)
        is_refrain = document.is_verse and not repeat.passage.head
        if twice and not is_refrain and _is_slip(repeat, twice[1], twice[2]):
            yield Finding(f"“{twice[1]}” is typed twice. Cut one.", repeat, twice[1])


RULE = Rule(
    find, convention="A writer's eye skips a doubled word, and a reader's stops at it.", most=20
)
