"""A story's score: what its length is worth, plus what its wording is."""

from collections.abc import Mapping, Sequence

import numpy as np

from viral_or_nah.core.chance.cards import Floats, subtitle_tokens
from viral_or_nah.core.chance.length import ByLength
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.record import Record


class Weights(Record):
    members: dict[str, float]
    no_subtitle: float = 0
    """What an ordinary subtitle adds, given to a story with none: having one is worth nothing."""
    length: ByLength = ByLength()

    def wording(self, stories: Sequence[Measurements], members: Mapping[str, Floats]) -> Floats:
        """From the scores of all its members, or of some."""
        total = np.array([0 if subtitle_tokens(s) else self.no_subtitle for s in stories], float)
        for name, scores in members.items():
            total += self.members.get(name, 0) * scores
        return total.astype(np.float32)

    def scores(self, stories: Sequence[Measurements], wording: Floats) -> Floats:
        return wording + np.array([self.length.of(story) for story in stories], np.float32)
