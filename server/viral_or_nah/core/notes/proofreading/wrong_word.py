"""A real word in the wrong place. A pattern in slips.toml proposes, and the context decides."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.notes.proofreading.context import load_network, read_tokens
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.notes.proofreading.patterns import Slip, load_patterns
from viral_or_nah.core.notes.rewording import is_name, is_plain_word, reword
from viral_or_nah.core.notes.rule import Finding, Rule

_MOST_DOUBTS = 2000  # in one passage, which bounds the memory; prose has 20 a thousand words
_SPELT_OUT = re.compile(r"a [FHLMNRSX][A-Z]|an U[A-Z]")  # "an LED" and "a UN report"


def weigh(tokens: Sequence[str]) -> Iterator[tuple[float, int, str, Slip]]:
    """For each word that a pattern doubts: by how much a change passes, its place, the change."""
    common, related = load_dictionary().commonness, load_dictionary().related
    doubts = []
    for place, slip in islice(load_patterns().find(tokens), _MOST_DOUBTS):
        right = " ".join(slip.right).format("".join(tokens[place : place + len(slip.typed)]))
        changes = related(tokens[place], right) if right.isupper() else [right]
        doubts += [(place, change, slip) for change in changes]
    lifts = load_network().odds(tokens, [doubt[:2] for doubt in doubts]) if doubts else []
    for lift, (place, right, slip) in zip(lifts, doubts, strict=True):
        yield lift + common(right) - common(tokens[place]) - slip.least_odds, place, right, slip


@per_passage
def _wrong_words(passage: Passage) -> list[Finding]:
    tokens, findings = read_tokens(passage), {}
    sure = sorted(doubt for doubt in weigh(tokens) if doubt[0] > 0)
    words = [at for at, token in enumerate(tokens) if token[0].isalnum()] if sure else []
    for _, place, right, slip in sure:
        nth = bisect_left(words, place)
        typed, neighbour = passage.excerpt(nth, len(slip.typed)), passage.excerpt(max(nth - 1, 0))
        is_in_name = passage.is_prose and (is_name(typed) or (slip.before and is_name(neighbour)))
        is_by_code = Excerpt(passage, typed.start - 2, typed.end + 2).has_notation
        is_plain = is_plain_word(typed) and not _SPELT_OUT.match(right + typed.after(3))
        if is_plain and not (is_in_name or is_by_code):  # at one place, the surest stays
            old, new = reword(typed, right)
            advice = f"“{old.text}” should be “{new}”." if right else f"Cut “{typed.text}”."
            findings[place] = Finding(f"{advice} {slip.reason}", old, new)
    return [findings[place] for place in sorted(findings)]


def find(document: Document) -> Iterator[Finding]:
    return (f for each in document.passages if each.role != "code" for f in _wrong_words(each))


RULE = Rule(find, convention="A spelling checker passes these, and readers do not.", most=20)
