"""The sentences at either end of a story that say nothing, found by weighing them in turn."""

from collections.abc import Callable, Iterable
from itertools import islice, takewhile

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Sentence
from viral_or_nah.core.encoder.heads import Head, load_head

_FEWEST_STORY_WORDS = 120
_MOST_SENTENCES, _LONGEST_SENTENCE, _WORDS_OF_FULL_WEIGHT = 12, 600, 10
# All in log odds, and chosen by cross-validation among the training writers.
_BENEFIT_OF_DOUBT, _LEAST_ODDS, _GIVING_UP = 0.6, -1, 1.25
_WORTH_THE_ENCODER = 0.8
_A_BREAK, _A_PLEA = 1.5, 3


def has_a_shape(document: Document) -> bool:
    """A poem, a tale or a joke makes its own rules, and a few lines have no edges yet."""
    return document.prose_words >= _FEWEST_STORY_WORDS and not document.is_literary


def padding(inwards: Iterable[Sentence], head: Head, threshold: float) -> list[Sentence]:
    """Those that could be cut, and then the first that could not. Empty where none could."""
    sentences = list(islice(inwards, _MOST_SENTENCES))
    if max(_totals(sentences, head.rough_odds, 0), default=0) < _WORTH_THE_ENCODER:
        return []
    totals = _totals(sentences, head.full_odds, _BENEFIT_OF_DOUBT)
    if max(totals, default=0) < threshold:
        return []

    def merit(cut: int) -> float:
        """Once there is padding, it gets less benefit of doubt, and tends to fill its paragraph."""
        is_at_a_break = sentences[cut - 1].passage is not sentences[cut].passage
        return totals[cut - 1] + _BENEFIT_OF_DOUBT / 2 * cut + _A_BREAK * is_at_a_break

    return sentences[: max(range(1, len(totals) + 1), key=merit) + 1]


def sign_off_odds(sentence: Sentence) -> float:
    """That it follows the story, as a plea, a biography, a disclaimer or a reference does."""
    is_plea = sentence.role == "promotion"
    return (
        _A_PLEA if is_plea else load_head("sign-off").rough_odds(sentence.text[:_LONGEST_SENTENCE])
    )


def words_in(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)


def _totals(sentences: list[Sentence], odds: Callable[[str], float], doubt: float) -> list[float]:
    """Running totals, until the story is plainly under way. Speech and code are never padding."""
    totals = [0.0]
    for sentence in takewhile(lambda each: each.is_own and not each.has_notation, sentences[:-1]):
        weight = min(words_in([sentence]) / _WORDS_OF_FULL_WEIGHT, 1)
        evidence = max(odds(sentence.text[:_LONGEST_SENTENCE]) - doubt, _LEAST_ODDS)
        if (total := totals[-1] + weight * evidence) < max(totals) - _GIVING_UP:
            break
        totals.append(total)
    return totals[1:]
