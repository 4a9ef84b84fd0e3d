"""A paragraph that leaves the subject, and that the story never uses.

Shared words clear nearly every paragraph. Only the loneliest cost the encoder's passes.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest, nsmallest
from itertools import chain, pairwise

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, load_lexicon
from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.notes.piece.padding import sign_off_odds
from viral_or_nah.core.notes.rule import Finding, Rule

_ASIDES = Phrases(
    "(by the way|speaking of|which reminds me|incidentally|as an aside|I digress)",
    "(that reminds me|come to think of it|while I'm on the subject|side note)",
    "on (an unrelated|a different|another|a side|a separate) note",
)
_WORDS, _FEWEST_SUBJECTS, _LEAST_RARITY = range(40, 150), 6, 0.15
_FEWEST = 6  # paragraphs; with fewer, little has had time to recur
_MOST_SUSPECTS, _LEAD, _READ_CHARACTERS = 2, 50, 320
_MOST_SHARED, _FOR_AN_ASIDE = 0.15, 0.1  # shares of its subjects that recur
# Cosines and their weights, from a logistic regression on planted digressions.
_PLAINLY_AKIN, _TITLE, _NEIGHBOURS, _FEWEST_TIES = 0.4, 0.45, 0.6, 0.22


@per_passage
def _subjects(passage: Passage) -> frozenset[str]:
    rarity = load_lexicon().rarity
    return frozenset(
        stem
        for word, stem in zip(passage.words, passage.stems, strict=True)
        if word.isalpha() and word not in CLOSED_CLASSES and rarity(word) > _LEAST_RARITY
    )


def _allowance(passage: Passage) -> float:
    return _FOR_AN_ASIDE * any(each.start < _LEAD for each in _ASIDES.find(passage))


def _suspects(document: Document) -> list[tuple[Passage, float]]:
    uses = Counter(chain.from_iterable(map(_subjects, document.passages)))
    recurring = {stem for stem, count in uses.items() if count > 1}
    shares = {
        passage: len(subjects & recurring) / len(subjects) - _allowance(passage)
        for before, passage in pairwise(document.passages[1:-1])
        # A heading or a picture may bring in a new subject.
        if passage.is_prose and before.role in ("prose", "code") and passage.length in _WORDS
        if passage.block.type == "paragraph" and not passage.addresses
        if len(subjects := _subjects(passage)) >= _FEWEST_SUBJECTS
    }
    lonely = (each for each in shares.items() if each[1] <= _MOST_SHARED)
    return nsmallest(_MOST_SUSPECTS, lonely, key=lambda each: each[1])


def _belongs(suspect: Passage, share: float, document: Document) -> bool:
    """A digression often takes its cue from the paragraph before, so that tie is not counted.

    It is unlike what follows, and its neighbours read well without it.
    """
    place, others = document.passages.index(suspect), document.prose.copy()
    others.remove(suspect)
    kin = nlargest(2, others, key=lambda other: len(_subjects(other) & _subjects(suspect)))
    if (kinship := max(_likeness(suspect, each) for each in kin)) > _PLAINLY_AKIN:
        return True
    title, before, after = (document.passages[each] for each in (0, place - 1, place + 1))
    ties = share + kinship + _likeness(suspect, after) + _TITLE * _likeness(suspect, title)
    return ties - _NEIGHBOURS * _likeness(before, after) > _FEWEST_TIES


def _likeness(*pair: Passage) -> float:
    one, other = load_encoder().embed([passage.text[:_READ_CHARACTERS] for passage in pair])
    return float(one @ other)


def find(document: Document) -> Iterator[Finding]:
    has_one_subject = document.genre in ("essay", "how-to") and len(document.prose) >= _FEWEST
    for suspect, share in _suspects(document) if has_one_subject else ():
        is_sign_off = max(map(sign_off_odds, suspect.sentences)) > 0
        if not is_sign_off and not _belongs(suspect, share, document):
            yield Finding(
                "This paragraph leaves the subject, and the story does not come back to it. "
                "Cut it, or show why it is here.",
                suspect.sentences[0],
            )


RULE = Rule(find, convention="Readers keep a paragraph in mind, and wait to learn what it was for.")
