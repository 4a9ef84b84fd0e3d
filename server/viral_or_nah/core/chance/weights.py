"""A story's score: what its length is worth, plus what its wording is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from viral_or_nah.core.chance.cards import Floats, lack_subtitles
from viral_or_nah.core.document.measurements import WORDS_A_MINUTE, Measurements
from viral_or_nah.core.record import Record

KNOTS = (0.5, 1, 2, 3, 4, 6, 8, 12)
"""In minutes. Length counts from the first to the last, so padding a long story gains nothing."""
_ORDINARY_MINUTES = 4


def scored_minutes(story: Measurements) -> float | None:
    """The time that its words take, or the planned one. Images don't count: a paste loses them."""
    return max((story.words or 0) / WORDS_A_MINUTE, story.planned_minutes or 0) or None


def without_length(story: Measurements) -> Measurements:
    return replace(story, words=None, planned_minutes=None)


def ramps(minutes: ArrayLike) -> NDArray[np.float64]:
    """How far each length has come from each knot to the next, less an ordinary length's way."""
    logs, knots = np.log(np.append(minutes, _ORDINARY_MINUTES).clip(KNOTS[0])), np.log(KNOTS)
    ways = ((logs[:, None] - knots[:-1]) / np.diff(knots)).clip(0, 1)
    return np.asarray(ways[:-1] - ways[-1])


class LengthCurve(Record):
    at_knots: tuple[float, ...] = (0,) * len(KNOTS)
    unknown: float = 0

    def at(self, minutes: float | None) -> float:
        if minutes is None:
            return self.unknown
        return float(np.interp(np.log(minutes), np.log(KNOTS), self.at_knots))


class ByLength(Record):
    self_published: LengthCurve = LengthCurve()
    in_publication: LengthCurve = LengthCurve()

    def of(self, story: Measurements) -> float:
        curve = self.in_publication if story.in_publication else self.self_published
        return curve.at(scored_minutes(story))


class Weights(Record):
    members: dict[str, float]
    no_subtitle: float = 0
    """What an ordinary subtitle adds, given to a story with none: having one is worth nothing."""
    length: ByLength = ByLength()

    def wording(self, stories: Sequence[Measurements], members: Mapping[str, Floats]) -> Floats:
        """From the scores of all its members, or of some."""
        total = self.no_subtitle * lack_subtitles(stories).astype(float)
        for name, scores in members.items():
            total += self.members.get(name, 0) * scores
        return np.asarray(total, np.float32)

    def scores(self, stories: Sequence[Measurements], wording: Floats) -> Floats:
        return wording + np.array([self.length.of(story) for story in stories], np.float32)
