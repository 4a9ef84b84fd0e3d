"""What an audience brings: a range of claps, and the chance that follows from that range.

The range is three quantiles of log(1 + claps), each linear in a few terms.
"""

import math

import numpy as np

from viral_or_nah.core.record import Record
from viral_or_nah.core.report import BASE_RATE, Claps

_SMALL_AUDIENCE = math.log1p(30)
TAIL = 0.12
"""A little over a tenth: many stories get exactly no claps, and a range from 0 holds them all."""
AT_ITS_WORD = (0.0, 1.0, 0.5)
"""The audience's weights in a model that has not fitted them: the range, and half of the draft."""
_SUREST = (-6.5, 4)
"""In log odds. No audience makes going viral impossible, or certain."""


class Quantiles(Record):
    """The weights of `clap_terms`."""

    low: tuple[float, ...]
    median: tuple[float, ...]
    high: tuple[float, ...]

    def logs(self, terms: list[float]) -> list[float]:
        return sorted(np.dot([self.low, self.median, self.high], terms).tolist())


class ClapForecast(Record):
    any_writer: Quantiles
    known_writer: Quantiles
    viral_self_published: int
    viral_in_publication: int
    audience: tuple[float, float, float] = AT_ITS_WORD
    """The weights of `chance_terms`."""

    def claps(self, percentile: float, in_publication: bool, usual_claps: float | None) -> Claps:
        quantiles = self.any_writer if usual_claps is None else self.known_writer
        logs = quantiles.logs(clap_terms(percentile, in_publication, usual_claps))
        low, median, high = (round_claps(math.expm1(log)) for log in logs)
        return Claps(low=low, median=median, high=high)

    def chance(self, of_draft: float, in_publication: bool, usual_claps: float | None) -> float:
        """For this writer, from a draft's chance with the audience unknown."""
        if usual_claps is None:
            return of_draft
        terms = self.chance_terms(of_draft, in_publication, usual_claps)
        return 1 / (1 + math.exp(-np.dot(self.audience, terms)))

    def chance_terms(self, of_draft: float, in_publication: bool, usual: float) -> list[float]:
        """The log odds that an ordinary draft's range reaches viral, and this draft's lead."""
        low, _, high = logs = self.known_writer.logs(clap_terms(50, in_publication, usual))
        bar = math.log1p(self.viral_claps(in_publication))
        within = np.interp(bar, logs, (-log_odds(TAIL), 0, log_odds(TAIL)))
        # Outside the range, twice the claps have half the odds.
        ordinary = np.clip(within + max(low - bar, 0) - max(bar - high, 0), *_SUREST)
        return [1, float(ordinary), log_odds(of_draft) - log_odds(BASE_RATE)]

    def viral_claps(self, in_publication: bool) -> int:
        return self.viral_in_publication if in_publication else self.viral_self_published


def clap_terms(percentile: float, in_publication: bool, usual_claps: float | None) -> list[float]:
    standing = percentile / 100 - 0.5
    if usual_claps is None:
        return [1, standing, in_publication, in_publication * standing]
    audience = math.log1p(usual_claps)
    # Where nobody claps, neither the draft nor its placement makes a difference.
    reach = min(audience, _SMALL_AUDIENCE)
    return [1, reach, reach * standing, reach * in_publication, audience]


def log_odds(chance: float) -> float:
    return math.log(max(chance, 1e-5) / max(1 - chance, 1e-5))  # a curve is stored to five places


def round_claps(claps: float) -> int:
    """To two figures, since a forecast of 1,237 would claim too much."""
    return round(float(f"{max(claps, 0):.2g}"))
