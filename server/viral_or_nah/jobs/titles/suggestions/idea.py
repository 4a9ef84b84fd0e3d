"""A possible title or subtitle, before it is judged."""

from dataclasses import dataclass

from viral_or_nah.jobs.titles.suggestions.material import Line


@dataclass(frozen=True)
class Idea:
    text: str
    origin: str
    """Where it came from, as the writer is told."""
    line: Line
    promise: float = 0
    """How well this way of making titles tends to turn out."""
    written_by: str | None = None
