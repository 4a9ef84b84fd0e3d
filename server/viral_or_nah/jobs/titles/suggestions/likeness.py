"""How much a line is like a title that a person wrote, and unlike one cut from a story's prose."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.lexicon import load_lexicon, split_words
from viral_or_nah.core.record import Record
from viral_or_nah.core.shipped import COMMON, shipped

LIKENESS = "likeness.json"


class Likeness(Record):
    """Two logistic regressions. Each gives log odds."""

    shape_weights: dict[str, float]
    shape_bias: float
    meaning_weights: tuple[float, ...]

    def of_shape(self, line: str) -> float:
        """Cheap enough for every line of a story."""
        return self.shape_bias + sum(self.shape_weights.get(term, 0) for term in shape_terms(line))

    def of_meaning(self, vector: NDArray[np.float32]) -> float:
        """From the encoder's vector. Only differences within one story mean anything."""
        return float(vector @ np.array(self.meaning_weights))


def shape_terms(line: str) -> list[str]:
    """Past the opening, a subject's own words stand as their classes, so that none is favoured."""
    lexicon = load_lexicon()
    # A full stop would give prose away, and quotation marks and dashes a title's source.
    words = [word for word in split_words(line) if word[-1].isalnum() or word in ",?"]
    classes = [f"<{lexicon.word_class(word)}>" for word in words]
    frame = _frame_words()
    framed = [word if word in frame else kind for word, kind in zip(words, classes, strict=True)]
    openings = (" ".join(["^", *words[:length]]) for length in (1, 2, 3))
    return sorted({*openings, *_runs(framed, 1, 2, 3), *_runs(classes, 2, 3, 4), f"#{len(words)}"})


def _runs(shape: list[str], *lengths: int) -> Iterator[str]:
    marked = ["^", *shape, "$"]
    for length in lengths:
        yield from (" ".join(marked[at : at + length]) for at in range(len(marked) - length + 1))


@cache
def _frame_words() -> frozenset[str]:
    return frozenset(load_lexicon().frame_words)


@shipped
def load_likeness() -> Likeness:
    return Likeness.model_validate_json((COMMON / LIKENESS).read_bytes())
