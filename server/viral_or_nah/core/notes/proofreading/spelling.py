"""What an unknown word may have been meant for.

A noisy channel: a common word and a slip in typing it are weighed against a word that is simply
new to us. Each cost is the negative log of a chance, and was set on validation stories.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary

_DOUBLING, _USUAL, _OMISSION, _INSERTION, _SUBSTITUTION = 6.5, 8, 8.5, 10, 11.5
_AT_THE_START, _AT_THE_END = 4, 1.5  # where a change more often makes a new word
_BY_EAR, _NO_SPACE, _COINED, _NEW_WORD, _NEW_LETTER, _COMMON = 9.5, 9.5, 2, -8, 1.5, 7.5
_GLUED = frozenset({"and", "is", "it", "my", "of", "the", "to"})
_ALIKE = "a/e a/i a/o e/i e/o i/y o/u e/u b/p c/s c/k s/z s/t c/t f/ph ys/ies ea/ee ou/o cly/cally"
_SOUNDS = [pair.split("/")[::way] for pair in _ALIKE.split() for way in (1, -1)]
_SPELLABLE = re.compile(r"(?!.*(?:([aeiouy])\1\1|(.)\2\2(?:\2|$)))[a-z]{2,24}(?:[a-z]|'n?t)")
_PREFIX = re.compile("^(?:un|re|de|non|pre|sub|mis|dis|anti|auto|multi|micro|co|bi|up)(?=....)")
_SUFFIX = re.compile(
    "(?<=...)(?:e?s|e?d|ing|[eo]r|ee|y|ie[rs]?|iest|ly|ish|i?ness|less|ful|abl[ey]|ability|ment|ic"
    "|i[sz](?:e[dr]?|ing|ation)|ify|is[mt])s?$"
)


@remembered
def guesses(word: str, may_be_a_name: bool) -> dict[str, float]:
    """What may have been meant, each with its log odds over a new word."""
    dictionary, as_new = load_dictionary(), _NEW_WORD + _NEW_LETTER * len(word)
    if not _SPELLABLE.fullmatch(word) or (word.endswith("in") and f"{word}g" in dictionary.words):
        return {}  # such as "sooo" and "gettin"
    unusual, is_coined = [*_typos(word)], _is_coined(word)
    if may_be_a_name or is_coined:
        most = _OMISSION if is_coined or len(word) < 7 else _SUBSTITUTION
        unusual = [(near, cost + _COINED) for near, cost in unusual if cost <= most]
    unusual += _by_ear(word) if len(word) > (9 if may_be_a_name else 5) and not is_coined else ()
    edits = [edit for edit in (*usual_edits(word), *unusual) if edit[0] in dictionary.words]
    found = {
        near: dictionary.commonness(near) - cost + as_new
        for near, cost in sorted(edits, key=lambda edit: -edit[1])  # the cheapest stays
        if near != word and dictionary.commonness(near) and not dictionary.forms(near) & Form.NAME
    }
    for two in () if may_be_a_name else ((word[:at], word[at:]) for at in range(2, len(word) - 1)):
        if _GLUED.intersection(two) and (rarer := min(map(dictionary.commonness, two))) > _COMMON:
            found[" ".join(two)] = rarer - _NO_SPACE + as_new
    return found


def usual_edits(word: str) -> Iterator[tuple[str, float]]:
    """The mistakes of a poor speller, and swapped letters."""
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + letter * 2 + tail, _DOUBLING
        yield head + "e" + letter + tail, _USUAL
        yield head + tail[:1] + letter + tail[1:], _USUAL
        if letter in (head[-1], "e") and at > 1:
            yield head + tail, _DOUBLING if letter == head[-1] else _OMISSION
    for typed, meant in _SOUNDS:
        for found in re.finditer(f"(?<=.){typed}(?=.)|{typed}(?<=ys|ly)", word):
            yield word[: found.start()] + meant + word[found.end() :], _USUAL


def sound_of(word: str) -> str:
    """Its first letter and consonants, which even a poor speller gets right."""
    consonants = re.sub("[aeiouyh]", "", word[1:].replace("ph", "f"))
    return re.sub(r"(.)\1+", r"\1", re.sub("[ckzq]", "s", word[0] + consonants))


def _typos(word: str) -> Iterator[tuple[str, float]]:
    yield word[1] + word[0] + word[2:], _USUAL + _AT_THE_START
    for head, tail in ((word[:at], word[at:]) for at in range(len(word) + 1)):
        if not any(load_dictionary().words.iterkeys(head)):
            break  # no word starts so, and the slip lies earlier
        edge = _AT_THE_START if not head else _AT_THE_END if len(tail) < 2 else 0
        yield head + tail[1:], _INSERTION + edge
        for letter in "abcdefghijklmnopqrstuvwxyz'":
            yield head + letter + tail, _OMISSION + edge
            yield head + letter + tail[1:], _SUBSTITUTION + edge


def _by_ear(word: str) -> Iterator[tuple[str, float]]:
    for near in load_dictionary().related(sound_of(word), "SOUNDS"):
        shared = sum(run.size for run in SequenceMatcher(None, word, near).get_matching_blocks())
        if (differences := len(word) + len(near) - 2 * shared) <= 4:
            yield near, _BY_EAR + differences + _AT_THE_END * (near[-1] != word[-1])


def _is_coined(word: str) -> bool:
    """Whether it is made of words that we know, as "reimagine" and "doomscroll" are."""
    commonness = load_dictionary().commonness
    stems = [word + "s", word.removesuffix("s"), _PREFIX.sub("", word)]
    for stem, suffixes in (_SUFFIX.subn("", each) for each in (word, stems[-1])):
        stems += [stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem)] * suffixes
    halves = (min(commonness(word[:at]), commonness(word[at:])) for at in range(3, len(word) - 2))
    return any(map(commonness, stems)) or max(halves, default=0) > _COMMON
