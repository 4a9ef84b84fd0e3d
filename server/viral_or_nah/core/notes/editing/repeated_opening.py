"""Sentence after sentence that opens with the same words."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, Sentence, per_passage
from viral_or_nah.core.notes.rule import Finding, Rule

# A run of "Maybe" or "Some days" is always meant.
_MEANT = frozenset(
    {"maybe", "perhaps", "or", "some", "no", "not", "never", "every", "because", "if"}
)
_PRONOUNS = frozenset({"i", "you", "he", "she", "it", "we", "they"})
_FEWEST = 4  # three in a row are a figure of speech
_SHORT_SENTENCE = 45  # characters


def _drones(run: list[Sentence]) -> bool:
    """Two words alike are heard in any sentences, and a pronoun in short ones."""
    (first, *_), times = Counter(each.tokens[:2] for each in run).most_common(1)[0]
    are_short = run[-1].end - run[0].start <= _SHORT_SENTENCE * len(run)
    return first not in _MEANT and (times >= _FEWEST or (are_short and first in _PRONOUNS))


@per_passage
def _runs(passage: Passage) -> list[list[Sentence]]:
    alike = groupby(passage.sentences, key=lambda sentence: sentence.tokens[:1])
    runs = (list(run) for opening, run in alike if opening)
    return [run for run in runs if len(run) >= _FEWEST and run[0].is_own and _drones(run)]


def find(document: Document) -> Iterator[Finding]:
    for passage in document.prose if document.genre not in ("poem", "humour") else ():
        for run in _runs(passage)[:1]:
            yield Finding(
                f"{len(run)} sentences in a row open with “{run[0].text.split()[0]}”. Unless you "
                "want the drumbeat, join some of them or turn one round.",
                run[0].through(run[-1]),
            )


RULE = Rule(find, convention="Readers begin to hear the pattern, and lose the sense.", most=2)
