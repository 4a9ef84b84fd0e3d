"""Turn a score into a probability, a percentile and a tier, as held-out stories bore out."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from viral_or_nah.core.chance.weights import ByLength
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Tier

PERCENTILES = np.arange(101.0)
_AtEachPercentile = Annotated[tuple[float, ...], Field(min_length=101, max_length=101)]


class Curve(Record):
    """One placement's. It is flat past its ends: no draft is promised more than any story got."""

    scores: _AtEachPercentile
    probabilities: _AtEachPercentile

    def probability(self, scores: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(scores), self.scores, self.probabilities))

    def percentile(self, scores: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(scores), self.scores, PERCENTILES))


class Calibration(Record):
    self_published: Curve
    in_publication: Curve

    def curve(self, in_publication: bool | None) -> Curve:
        return self.in_publication if in_publication else self.self_published


class WordingScale(Record):
    typical: ByLength
    """Longer stories, and those in publications, tend to be better worded."""
    leads: _AtEachPercentile
    """Over what is typical."""

    def percentile(self, story: Measurements, wording: float) -> float:
        return float(np.interp(wording - self.typical.of(story), self.leads, PERCENTILES))


def tier_of(percentile: float, wording_percentile: float | None) -> Tier:
    """Length alone cannot earn the highest."""
    if percentile >= 80 and (wording_percentile is None or wording_percentile >= 75):
        return "high"
    return "low" if percentile < 40 else "medium"
