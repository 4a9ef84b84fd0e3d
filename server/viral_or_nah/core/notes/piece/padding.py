"""The sentences at either end of a story that say nothing."""

import math
from collections.abc import Iterable
from itertools import islice, pairwise

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Sentence
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.encoder.heads import Head, load_head

WORTH_A_NOTE = 25  # words
_FEWEST_STORY_WORDS = 120
_MOST_SENTENCES, _LONGEST_SENTENCE, _WORDS_OF_FULL_WEIGHT = 16, 600, 12
_FEWEST_WORDS = 15  # a shorter line is weighed with the paragraph next to it
_WITH_A_SIGN, _UNAIDED, _ON_ONE_SIGN, _A_PLEA = 0.1, 0.6, 0.75, 3  # log odds


def has_a_shape(document: Document) -> bool:
    """A poem, a tale or a joke makes its own rules, and a few lines have no edges yet."""
    return document.prose_words >= _FEWEST_STORY_WORDS and not document.is_literary


def padding(inwards: Iterable[Sentence], head: Head, signs: Phrases) -> list[Sentence]:
    """Whole paragraphs that could be cut, and then the first sentence that could not.

    Empty unless one of them holds a sign. A head alone cannot tell a truism from a thesis, and a
    cut inside a paragraph too often takes what the rest leans on.
    """
    sentences = list(islice(inwards, _MOST_SENTENCES))
    passages = dict.fromkeys(each.passage for each in sentences)
    signed = [sign.sentence for passage in passages for sign in signs.find(passage)]
    cut = 0
    for end, (last, kept) in enumerate(pairwise(sentences) if signed else (), 1):
        paragraph = sentences[cut:end]
        if last.passage is not kept.passage and words_in(paragraph) >= _FEWEST_WORDS:
            threshold = _WITH_A_SIGN if any(each in paragraph for each in signed) else _UNAIDED
            if mean_odds(paragraph, head) < threshold:
                break
            cut = end
    count = sum(each in sentences[:cut] for each in signed)
    is_sure = count > 1 or (count and mean_odds(sentences[:cut], head) >= _ON_ONE_SIGN)
    return sentences[: cut + 1] if is_sure else []


def mean_odds(sentences: list[Sentence], head: Head) -> float:
    """Speech and code are never padding. The half draws a line or two toward even odds."""
    if any(not each.is_own or each.has_notation for each in sentences):
        return -math.inf
    weights = {each: min(words_in([each]) / _WORDS_OF_FULL_WEIGHT, 1) for each in sentences}
    total = sum(weights[each] * head.full_odds(each.text[:_LONGEST_SENTENCE]) for each in sentences)
    return total / (sum(weights.values()) + 0.5)


def sign_off_odds(sentence: Sentence) -> float:
    """That it follows the story, as a plea, a biography, a disclaimer or a reference does."""
    is_plea = sentence.role == "promotion"
    return (
        _A_PLEA if is_plea else load_head("sign-off").rough_odds(sentence.text[:_LONGEST_SENTENCE])
    )


def words_in(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)
