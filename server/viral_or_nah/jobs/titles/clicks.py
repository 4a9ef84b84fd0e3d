"""Which of several titles draws more clicks, by a linear model of randomised headline tests."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.document.words import split_sentences
from viral_or_nah.core.record import Record
from viral_or_nah.core.shipped import COMMON, shipped

CLICKS = COMMON / "clicks.json"
PLACE = "@"
"""Before a word, the term for where it stands: from -1 as the first word to 1 as the last."""

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)?|\.\.\.|[^\w\s]")
# The tests hold almost nothing shorter or longer, so the model has no view on it.
_SHORTEST, _LONGEST = 20, 120


class ClickFacts(Record):
    tests: int
    """How many randomised tests the model learned from."""
    years: tuple[int, int]
    close_gap: float
    """Scores nearer than this are too close to call."""


class ClickModel(Record):
    facts: ClickFacts
    weights: dict[str, float]
    """By term."""

    def scores(self, titles: Sequence[str]) -> NDArray[np.float64]:
        """Log click rates, up to a constant: only their differences mean anything."""
        return np.array([self._score(title_terms(title)) for title in titles])

    def _score(self, terms: dict[str, float]) -> float:
        return sum(self.weights.get(term, 0) * value for term, value in terms.items())


@shipped
def load_clicks() -> ClickModel:
    return ClickModel.model_validate_json(CLICKS.read_bytes())


def click_appeal(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each click rate as a multiple of their mean."""
    rates: NDArray[np.float64] = np.exp(scores - scores.max())
    return rates / float(rates.mean())


def title_terms(title: str) -> dict[str, float]:
    """A title's words, their places, its word pairs and its shape. Repeating one adds nothing."""
    title = normalise(title)[:_LONGEST]
    tokens = _TOKEN.findall(title.lower())
    places = np.linspace(-1, 1, len(tokens)).tolist()
    words = title.split() or [""]
    length = max(len(title), _SHORTEST) / 100
    return (
        dict.fromkeys(tokens, 1.0)
        | {f"{PLACE}{token}": place for token, place in zip(tokens, places, strict=True)}
        | dict.fromkeys(map(" ".join, pairwise(["<start>", *tokens, "<end>"])), 1.0)
        | {
            "<length>": length,
            "<length^2>": length**2,
            "<words>": len(words) / 20,
            "<word-length>": min(len(title) / len(words), 8) / 5,
            "<sentences>": len([*split_sentences(title)][1:4]) / 2,
            "<digit>": any(map(str.isdigit, title)) / 2,
        }
    )
