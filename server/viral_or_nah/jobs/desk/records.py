"""What `POST /v1/files` answers with."""

from viral_or_nah.core.draft import Draft
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Report
from viral_or_nah.inputs.drafts.outcomes import Failure, Kind


class Entry(Record):
    source: str
    kind: Kind
    """A story is published already; a reply answers someone else's story."""
    draft: Draft
    report: Report
    opening: str = ""
    """The first words of a draft that has no title."""
    rank: int | None = None
    """From 1. None for a reply, or a draft that was declined."""
    near_tie: bool = False
    """Too close to the entry above for their order to mean anything."""

    @property
    def label(self) -> str:
        return self.draft.title.strip() or f"(no title) {self.opening}".strip()


class RankedDrafts(Record):
    entries: tuple[Entry, ...]
    """The ready ones, best first; then those not ready; then those with no rank, in input order."""
    failures: tuple[Failure, ...]
    notes: tuple[str, ...]
    """What was left out of a table for being no draft, such as a row of totals."""
    accuracy: str
    """One line on how much better than chance such a ranking is."""
    scorer: str
    """Differs with the release and the model. Only reports of one scorer can be compared."""
