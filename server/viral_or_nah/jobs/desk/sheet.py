"""A ranked table as it is exported: by the command, from the page's pile, or from a shortlist."""

from typing import Self

from pydantic import Field

from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.report import Claps, Tier
from viral_or_nah.inputs.drafts.outcomes import Failure, Kind
from viral_or_nah.jobs.desk.records import Entry, RankedDrafts


class Row(UserRecord):
    """What a table shows of a story. A browser's has been through its user's overruling."""

    source: Text | None = None
    kind: Kind | None = None
    title: Text | None = None
    opening: Text | None = None
    in_publication: bool | None = None
    link: Text | None = None
    added: Text | None = None
    """The day on which it was shortlisted."""
    status: Text | None = None
    message: Text | None = None
    ready: bool | None = None
    reasons: list[Text] = Field(default_factory=list)
    """Why it is not ready."""
    top_hint: Text | None = None
    tier: Tier | None = None
    probability: float | None = Field(default=None, ge=0, le=1)
    percentile: int | None = None
    wording_percentile: int | None = None
    claps: Claps | None = None

    @classmethod
    def of(cls, entry: Entry) -> Self:
        hints = entry.report.hints
        return cls(
            **{name: value for name, value in entry.report if name in cls.model_fields},
            source=entry.source,
            kind=entry.kind,
            title=entry.draft.title,
            opening=entry.opening,
            in_publication=entry.draft.in_publication,
            reasons=list(dict.fromkeys(hint.message for hint in hints if hint.blocking)),
            top_hint=hints[0].message if hints else None,
        )


class Sheet(UserRecord):
    rows: list[Row]
    failures: list[Failure] = Field(default_factory=list)

    @classmethod
    def of(cls, ranking: RankedDrafts) -> Self:
        return cls(rows=list(map(Row.of, ranking.entries)), failures=list(ranking.failures))
