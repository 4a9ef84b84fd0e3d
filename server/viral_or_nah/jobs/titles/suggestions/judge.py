"""What a title or subtitle is worth to the story's writer, as learned from labelled ones.

A rough logistic regression picks the ideas that get a pass of the encoder. A full one judges those,
and a fine-tuned network adds what their wording is worth.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

import numpy as np

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.document.words import stem
from viral_or_nah.core.encoder.heads import Vector
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import side_by_side
from viral_or_nah.core.encoder.tuned import TunedName, tuned_odds
from viral_or_nah.core.shipped import COMMON, shipped
from viral_or_nah.jobs.titles.suggestions.ideas import Idea, Kind
from viral_or_nah.jobs.titles.suggestions.lines import OPENING, Line
from viral_or_nah.jobs.titles.suggestions.wording import content_words, stems, word_classes

JUDGE = COMMON / "title-judge.npz"
WORDING: TunedName = "title-wording"
_MOST_TITLES, _MOST_LONGER, _MOST_RICH = 12, 6, 5
_SENTENCE = re.compile(r"[A-Z\d]\S*(?: \S+){5,40}[.!]")
_PASSAGES, _PASSAGE_WORDS, _KEYWORDS = 5, 50, 8


class Thesis:
    """What a story is about: the meaning of its passages, and the words that it dwells on."""

    def __init__(self, lines: Sequence[Line]) -> None:
        spellings = [{stem(word): word for word in content_words(line.text)} for line in lines]
        self.stems_by_line = [set(each) for each in spellings]

        spelled = {root: word for each in reversed(spellings) for root, word in each.items()}
        uses, rarity = Counter(root for each in spellings for root in each), load_lexicon().rarity
        self.weights = {root: math.log(uses[root]) * rarity(spelled[root]) for root in uses}
        """By stem. A word that only one line has weighs nothing."""
        self.keywords = sorted(uses, key=self.weights.__getitem__, reverse=True)[:_KEYWORDS]

        words = [word for line in lines for word in line.text.split()]
        count = min(_PASSAGES, len(words) // _PASSAGE_WORDS + 1)
        starts = np.linspace(0, max(len(words) - _PASSAGE_WORDS, 0), count).astype(int)
        passages = [" ".join(words[start : start + _PASSAGE_WORDS]) for start in starts]
        vectors = load_encoder().embed(
            [" ".join(map(spelled.__getitem__, self.keywords)), *passages]
        )
        self.keyword_meaning, self.passages = vectors[0], vectors[1:]
        total = self.passages.sum(axis=0) + self.passages[0]  # the opening counts double
        self.meaning = total / np.linalg.norm(total) * bool(words)

    def closeness(self, text: str) -> float:
        return float(load_encoder().embed([text])[0] @ self.meaning)

    def nearest(self, lines: Sequence[Line], worths: Mapping[Line, float]) -> list[Line]:
        """Whole sentences, best first, from those that were judged or are rich in keywords."""

        def richness(line: Line) -> float:
            weight = sum(self.weights[root] for root in stems(line.text))
            return weight / math.sqrt(len(line.text.split())) * (1 + math.exp(-8 * line.position))

        whole = [line for line in lines if line.is_sound and _SENTENCE.fullmatch(line.text)]
        richest = sorted(whole, key=richness, reverse=True)[:_MOST_RICH]
        hopeful = [line for line in whole if line in worths or line in richest]
        near = load_encoder().embed([line.text for line in hopeful]) @ self.meaning
        closeness = dict(zip(hopeful, near.tolist(), strict=True))
        return sorted(hopeful, key=lambda line: -closeness[line] - worths.get(line, 0) / 4)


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
        leads_with_keyword and line.position < OPENING,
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


def full_features(idea: Idea, meaning: Vector, thesis: Thesis) -> Vector:
    """The rough ones, its closeness to the story, and then what both mean."""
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
        texts = [idea.text for idea in (*titles, *longer)]
        readings = load_encoder().embed(texts), side_by_side(partial(tuned_odds, WORDING), texts)
        worths = {
            idea: worth(self.odds(full_features(idea, meaning, thesis)), by_wording)
            for idea, meaning, by_wording in zip((*titles, *longer), *readings, strict=True)
        }
        return dict(sorted(worths.items(), key=lambda pair: -pair[1]))

    def odds(self, features: Vector) -> float:
        return float(features @ self.full[:-1] + self.full[-1])


def worth(by_features: float, by_wording: float) -> float:
    return 1 / (1 + math.exp(-by_features - by_wording))


@shipped
def load_judge() -> Judge:
    with np.load(JUDGE) as weights:
        return Judge(weights["rough"], weights["full"])
