"""Small classifiers of one line, such as a title, by its wording and its meaning.

Each first goes by MiniLM's word pieces, at a twentieth of the cost of running MiniLM. That
settles most lines, and only the doubtful ones are run through it.
"""

import re
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.core.document.words import stem
from viral_or_nah.core.encoder.minilm import WIDTH, load_encoder
from viral_or_nah.core.shipped import COMMON, shipped

HeadName = Literal["bait", "figurative", "chatbot", "gap", "note", "pitch"]
Vector = NDArray[np.float32]

_INNER_MARK = re.compile(r"(?<=\w)[.,](?=\w)")  # "Next.js" and "1,000" are one word each
_MOST_PIECES = 64
_DOUBT = 2  # in log odds, on either side of a threshold


def line_terms(line: str) -> set[str]:
    """Its words, their stems, and their pairs and triples. Every number reads alike."""
    words = ["0" if token[0].isdigit() else token for token in tokenise(_INNER_MARK.sub("", line))]
    return {
        *words,
        *(f"{stem(word)}-" for word in words if len(word) > 3),
        *map("_".join, pairwise(["<", *words, ">"])),
        *map("_".join, zip(words, words[1:], words[2:], strict=False)),
    }


def rough_meaning(line: str) -> Vector:
    """The direction of its pieces' vectors, each of which counts the same."""
    encoder = load_encoder()
    if not (pieces := encoder.pieces.of_text(line, _MOST_PIECES)):
        return np.zeros(WIDTH, np.float32)
    return _unit(_unit(encoder.piece_vectors(pieces)).sum(axis=0))


def full_meaning(line: str) -> Vector:
    return np.concatenate([rough_meaning(line), load_encoder().embed([line])[0]])


def _unit(vectors: Vector) -> Vector:
    units: Vector = vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return units


class Head:
    """Two logistic regressions. The weights of each are for the terms, the meaning and a 1."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as tables:
            terms = tables["terms"].tobytes().decode().split()
            self._rough, self._full = (tables[n].astype(np.float32) for n in ("rough", "full"))
        self._terms = Trie(terms)  # a tenth of a dict's size
        self._places = np.argsort([self._terms[term] for term in terms])

    def level(self, line: str, *thresholds: float) -> int:
        """How many of the thresholds are below the log odds that the line is of the head's kind."""
        odds = self.rough_odds(line)
        if any(abs(odds - threshold) < _DOUBT for threshold in thresholds):
            odds = self.full_odds(line)
        return sum(odds > threshold for threshold in thresholds)

    @remembered
    def rough_odds(self, line: str) -> float:
        """Enough where many lines are weighed together, and no one of them decides."""
        return self._odds(self._rough, line, rough_meaning(line))

    @remembered
    def full_odds(self, line: str) -> float:
        return self._odds(self._full, line, full_meaning(line))

    def _odds(self, weights: Vector, line: str, meaning: Vector) -> float:
        known = [self._terms[term] for term in line_terms(line) if term in self._terms]
        terms = np.sort(self._places[known])
        wording = weights[terms].sum() / max(len(terms), 1) ** 0.5
        return float(wording + weights[len(self._places) : -1] @ meaning + weights[-1])


def head_path(name: HeadName) -> Path:
    return COMMON / f"{name}.npz"


@shipped
def load_head(name: HeadName) -> Head:
    return Head(head_path(name))
