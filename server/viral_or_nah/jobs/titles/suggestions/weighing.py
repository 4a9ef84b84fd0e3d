"""How good an idea is, and whether two are the same one."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.lexicon import load_lexicon, split_words
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.likeness import load_likeness
from viral_or_nah.jobs.titles.suggestions.story import Story, stems


@dataclass(frozen=True)
class Weighed:
    idea: Idea
    worth: float
    meaning: NDArray[np.float32]


def weigh(ideas: Iterable[Idea], story: Story, most: int) -> list[Weighed]:
    """The best first. Only the `most` that look best get a pass of the encoder."""
    looks: dict[str, tuple[float, Idea]] = {}
    for look, idea in sorted(
        ((_at_first_sight(idea, story), idea) for idea in ideas), key=lambda pair: -pair[0]
    ):
        looks.setdefault(idea.text.lower(), (look, idea))
    hopefuls = list(looks.values())[:most]
    meanings = load_encoder().embed([idea.text for _, idea in hopefuls])
    likeness = load_likeness()
    weighed = (
        Weighed(
            idea,
            look
            + 5.5 * float(meaning @ story.meaning)
            + 0.4 * min(likeness.of_meaning(meaning), 1),
            meaning,
        )
        for (look, idea), meaning in zip(hopefuls, meanings, strict=True)
    )
    return sorted(weighed, key=lambda each: -each.worth)


def _at_first_sight(idea: Idea, story: Story) -> float:
    """The weights here and above were set by reading suggestions for real stories."""
    words = split_words(idea.text)
    rarities = load_lexicon().rarities
    # A word that neither the corpus nor the rest of the story has is often a slip.
    has_stray_word = any(
        word.isalpha() and word not in rarities and story.uses(word) < 2 for word in words
    )
    return (
        idea.promise
        + 1.5 * math.tanh(load_likeness().of_shape(idea.text) / 3)
        + 1.2 * story.coverage(idea.text)
        + 0.4 * (idea.line.position < 0.15)
        - 0.3 * max(5 - len(words), 0)
        - 0.3 * max(len(words) - 10, 0)
        - 0.5 * has_stray_word
    )


def distinct(weighed: Iterable[Weighed]) -> Iterator[Weighed]:
    kept: list[Weighed] = []
    for each in weighed:
        if not any(_is_alike(each, other) for other in kept):
            kept.append(each)
            yield each


def _is_alike(one: Weighed, other: Weighed) -> bool:
    shared = overlap(one.idea.text, other.idea.text)
    is_twin = one.idea.line == other.idea.line and shared > 0.2 and not one.idea.written_by
    return is_twin or shared >= 0.6 or float(one.meaning @ other.meaning) > 0.9


def overlap(one: str, other: str) -> float:
    """The share of all their content words that both have."""
    first, second = stems(one), stems(other)
    return len(first & second) / (len(first | second) or 1)
