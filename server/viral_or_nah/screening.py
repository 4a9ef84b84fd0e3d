"""Decline what the model has no honest number for."""

from dataclasses import dataclass

from viral_or_nah.language import is_foreign
from viral_or_nah.measurements import Measurements
from viral_or_nah.report import Refusal
from viral_or_nah.text import tokenise


@dataclass(frozen=True)
class Declined:
    status: Refusal
    message: str


def screen(measurements: Measurements) -> Declined | None:
    """Why this draft gets no score, or None if it gets one."""
    tokens = tokenise(f"{measurements.title} {measurements.subtitle or ''}")
    tokens += measurements.body_tokens[:400]
    if not any(map(str.isalnum, tokens)):
        return Declined("too_short", "There is nothing to score yet. A title is enough to start.")
    if is_foreign(tokens):
        return Declined("not_english", "This doesn't look like English, the only language I score.")
    return None
