"""What a title or subtitle is worth to the story's writer, as learned from labelled ones.

Two logistic regressions: a rough one picks the ideas that get a pass of the encoder, and the full
one judges those.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.encoder.heads import Vector
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.shipped import COMMON, shipped
from viral_or_nah.jobs.titles.suggestions.ideas import Idea, Kind
from viral_or_nah.jobs.titles.suggestions.thesis import Thesis
from viral_or_nah.jobs.titles.suggestions.wording import content_words, stems, word_classes

JUDGE = COMMON / "title-judge.npz"
_MOST_TITLES, _MOST_LONGER = 12, 6
_OPENING = 0.15


def rough_features(idea: Idea, thesis: Thesis) -> Vector:
    text, line, own = idea.text, idea.line, stems(idea.text)
    weights = [thesis.weights.get(root, 0) for root in own] or [0]
    heaviest = max((thesis.weights[root] for root in thesis.keywords), default=0) or 1
    echoes = sum(len(own & other) >= max(2, 0.6 * len(own)) for other in thesis.stems_by_line)
    leads_with_keyword = bool(stems(" ".join(text.split()[:2])).intersection(thesis.keywords[:3]))
    rarities = [load_lexicon().rarity(word) for word in content_words(text)] or [0]
    of_subject = (
        sum(sorted(weights)[-3:]) / heaviest,
        sum(weights) / len(weights) / heaviest,
        weights.count(0) / len(weights),
        len(own.intersection(thesis.keywords[:3])),
        math.log1p(echoes),
        leads_with_keyword,
        leads_with_keyword and line.position < _OPENING,
    )
    of_wording = (
        math.log(len(text.split())),
        idea.is_title,
        max(rarities),
        any(mark in text for mark in ':;—–"“'),
        any(map(str.isdigit, text)),
        min(len(re.findall(r" [A-Z]\w", text)), 3) * (line.role == "prose"),
        "d" in word_classes(text) or bool(re.search(r"\b(?:was|were|had)\b", text)),
    )
    of_place = (
        line.position == 0,
        math.exp(-10 * line.position),
        math.exp(10 * (line.position - 1)),
        line.is_set_apart,
        line.before.endswith(":"),
        line.before.endswith("?"),
        math.log1p(len(thesis.stems_by_line)),
    )
    of_kind = (idea.kind == kind for kind in get_args(Kind))
    return np.array([*of_subject, *of_wording, *of_place, *of_kind], np.float32)


def full_features(idea: Idea, thesis: Thesis) -> Vector:
    """The rough ones, its closeness to the story, and then what both mean."""
    meaning = load_encoder().embed([idea.text])[0]
    near = thesis.passages @ meaning
    closeness = [meaning @ thesis.meaning, meaning @ thesis.keyword_meaning, near[0], near[-1]]
    spread = [near.min(), near.max(), (thesis.passages @ thesis.meaning).mean()]
    return np.hstack([rough_features(idea, thesis), closeness, spread, meaning, thesis.meaning])


@dataclass(frozen=True)
class Judge:
    """Each has a weight for each feature, and then a bias."""

    rough: Vector
    full: Vector

    def weigh(self, ideas: Sequence[Idea], thesis: Thesis) -> dict[Idea, float]:
        """The hopeful ones, best first, with their worth from 0 (embarrassing) to 1."""
        ranked = sorted(ideas, key=lambda idea: -rough_features(idea, thesis) @ self.rough[:-1])
        titles = [idea for idea in ranked if idea.is_title][:_MOST_TITLES]
        longer = [idea for idea in ranked if not idea.is_title][:_MOST_LONGER]
        worths = {idea: self.worth(full_features(idea, thesis)) for idea in (*titles, *longer)}
        return dict(sorted(worths.items(), key=lambda pair: -pair[1]))

    def worth(self, features: Vector) -> float:
        return 1 / (1 + math.exp(-float(features @ self.full[:-1] + self.full[-1])))


@shipped
def load_judge() -> Judge:
    with np.load(JUDGE) as weights:
        return Judge(weights["rough"], weights["full"])
