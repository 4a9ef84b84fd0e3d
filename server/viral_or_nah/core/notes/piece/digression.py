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
    "(by the way|speaking of|which reminds me|that reminds me|as an aside|I digress)",
    "on (an unrelated|a different|another|a side|a separate) note",
)
_WORDS, _FEWEST_SUBJECTS, _LEAST_RARITY = range(40, 150), 6, 0.15
_FEWEST = 6  # paragraphs; with fewer, little has had time to recur
_MOST_SUSPECTS, _READ_CHARACTERS = 2, 320
# The share of its subjects that recur, and its cosine with any paragraph that it might belong to.
_MOST_SHARED, _MOST_LIKENESS, _FOR_AN_ASIDE = 0.17, 0.2, 0.1


@per_passage
def _subjects(passage: Passage) -> frozenset[str]:
    rarity = load_lexicon().rarity
    return frozenset(
        stem
        for word, stem in zip(passage.words, passage.stems, strict=True)
        if word.isalpha() and word not in CLOSED_CLASSES and rarity(word) > _LEAST_RARITY
    )


def _allowance(passage: Passage) -> float:
    return _FOR_AN_ASIDE * any(a.sentence is passage.sentences[0] for a in _ASIDES.find(passage))


def _suspects(document: Document) -> list[Passage]:
    uses = Counter(chain.from_iterable(map(_subjects, document.passages)))
    recurring = {stem for stem, count in uses.items() if count > 1}
    shares = {
        passage: len(subjects & recurring) / len(subjects) - _allowance(passage)
        for before, passage in pairwise(document.passages[1:-1])
        # A heading or a picture may bring in a new subject.
        if passage.is_prose and before.role in ("prose", "code") and passage.length in _WORDS
        if passage.block.type == "paragraph"
        if len(subjects := _subjects(passage)) >= _FEWEST_SUBJECTS
    }
    lonely = (passage for passage, share in shares.items() if share <= _MOST_SHARED)
    return nsmallest(_MOST_SUSPECTS, lonely, key=shares.__getitem__)


def _belongs(suspect: Passage, document: Document) -> bool:
    """To the title, to a neighbour, or to the paragraphs that share most words with it."""
    place, others = document.passages.index(suspect), document.prose.copy()
    others.remove(suspect)
    kin = nlargest(2, others, key=lambda other: len(_subjects(other) & _subjects(suspect)))
    near = document.passages[0], document.passages[place - 1], document.passages[place + 1]
    texts = (passage.text[:_READ_CHARACTERS] for passage in (suspect, *near, *kin))
    meanings = (load_encoder().embed([text])[0] for text in texts)
    own = next(meanings)
    return any(own @ other >= _MOST_LIKENESS + _allowance(suspect) for other in meanings)


def find(document: Document) -> Iterator[Finding]:
    has_one_subject = document.genre in ("essay", "how-to") and len(document.prose) >= _FEWEST
    for suspect in _suspects(document) if has_one_subject else ():
        if max(map(sign_off_odds, suspect.sentences)) < 0 and not _belongs(suspect, document):
            yield Finding(
                "This paragraph leaves the subject, and the story does not come back to it. "
                "Cut it, or show why it is here.",
                suspect.sentences[0],
            )


RULE = Rule(find, convention="Readers keep a paragraph in mind, and wait to learn what it was for.")
