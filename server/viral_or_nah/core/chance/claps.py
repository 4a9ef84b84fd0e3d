"""Forecast claps: three quantiles of log(1 + claps), each linear in a few terms."""

import math

from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Claps

_SMALL_AUDIENCE = math.log1p(30)


class Quantiles(Record):
    """The weights of `clap_terms`."""

    low: tuple[float, ...]
    median: tuple[float, ...]
    high: tuple[float, ...]

    def claps(self, terms: list[float]) -> Claps:
        logs = (
            sum(weight * term for weight, term in zip(weights, terms, strict=True))
            for weights in (self.low, self.median, self.high)
        )
        low, median, high = sorted(round_claps(math.expm1(log)) for log in logs)
        return Claps(low=low, median=median, high=high)


class ClapForecast(Record):
    any_writer: Quantiles
    known_writer: Quantiles
    viral_self_published: int
    viral_in_publication: int

    def claps(self, percentile: float, in_publication: bool, usual_claps: float | None) -> Claps:
        quantiles = self.any_writer if usual_claps is None else self.known_writer
        return quantiles.claps(clap_terms(percentile, in_publication, usual_claps))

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


def round_claps(claps: float) -> int:
    """To two figures, since a forecast of 1,237 would claim too much."""
    return round(float(f"{max(claps, 0):.2g}"))
