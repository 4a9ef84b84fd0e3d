"""The desk's table: its rows in ranked order, what that order is worth, and its CSV."""

import csv
import hashlib
import io
import re
from collections.abc import Sequence

from pydantic import Field

from viral_or_nah import __version__
from viral_or_nah.core.chance.about import About
from viral_or_nah.core.display import printable
from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import BASE_RATE, NEAR_TIE, TIER_NAMES, Claps, Tier
from viral_or_nah.inputs.drafts.outcomes import Failure, Kind

# Programs may count columns, so new ones go last.
_COLUMNS = (
    "rank near_tie title tier probability percentile claps_low claps_median claps_high top_hint "
    "kind status message source ready reasons wording_percentile in_publication opening link added "
    "draft_probability title_guessed"
)
EXPORT_START_BYTES = 2_000
"""Enough of a file for `is_export`."""
_EXPORT_START = re.compile(
    r'"?rank\W+near_tie\W+title\W|\{"source": ".*", "kind": "\w+", "title": '
)


class Row(UserRecord):
    """What a table shows of a story. A browser's has been through its user's overruling."""

    source: Text | None = None
    kind: Kind | None = None
    title: Text | None = None
    title_guessed: bool | None = None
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
    draft_probability: float | None = Field(default=None, ge=0, le=1)
    percentile: int | None = None
    wording_percentile: int | None = None
    usual_claps: float | None = None
    claps: Claps | None = None

    @property
    def ranked_by(self) -> float | None:
        """A report from before there was a `draft_probability` has it as its `probability`."""
        return self.probability if self.draft_probability is None else self.draft_probability

    @property
    def forecast(self) -> Claps | None:
        """Without usual claps the range runs from almost none to hundreds, and is not shown."""
        return None if self.usual_claps is None else self.claps


class Sheet(UserRecord):
    rows: list[Row]
    failures: list[Failure] = Field(default_factory=list)


class Standing(Record):
    index: int
    """Which of the rows, as they were given."""
    rank: int | None = None
    near_tie: bool = False


class Ranking(Record):
    standings: tuple[Standing, ...]
    """In ranked order."""
    accuracy: str
    scorer: str


def standings(rows: Sequence[Row]) -> list[Standing]:
    """The ready, those with no tier, those not ready, the unscored. No audience has a say."""
    scored = sorted(
        (2 if row.ready is False else int(row.tier is None), -row.ranked_by, index)
        for index, row in enumerate(rows)
        if row.ranked_by is not None
    )
    ranked = []
    for rank, (shelf, behind, index) in enumerate(scored, start=1):
        shelf_above, behind_above, _ = scored[rank - 2]
        near_tie = rank > 1 and shelf == shelf_above and behind - behind_above < NEAR_TIE
        ranked.append(Standing(index=index, rank=rank, near_tie=near_tie))
    unscored = [index for index, row in enumerate(rows) if row.ranked_by is None]
    return [*ranked, *(Standing(index=index) for index in unscored)]


def rank(rows: Sequence[Row], about: About) -> Ranking:
    # Models that users train may share a name, but not their figures too.
    scorer = hashlib.sha256(f"{__version__} {about.model_dump_json()}".encode()).hexdigest()[:12]
    found = f"{about.familiar_topics.top_5_of_50:.1f} viral stories on familiar topics"
    if about.unseen_topics:
        found += f" and {about.unseen_topics.top_5_of_50:.1f} on unseen ones"
    accuracy = f"In tests, the best-scored 5 of 50 held {found}; chance gives {5 * BASE_RATE:.1f}."
    return Ranking(standings=tuple(standings(rows)), accuracy=accuracy, scorer=scorer)


def to_csv(sheet: Sheet) -> str:
    """Ranked, and with a byte-order mark, without which Excel misreads UTF-8."""
    rows = [_cells(sheet.rows[each.index], each) for each in standings(sheet.rows)]
    rows += [{"status": "unreadable", **failure.model_dump()} for failure in sheet.failures]
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS.split(), extrasaction="ignore")
    writer.writeheader()
    writer.writerows({name: _as_text(value) for name, value in row.items()} for row in rows)
    return f"\ufeff{text.getvalue()}"


def is_export(name: str, start: bytes) -> bool:
    """Whether a file was written here, even if Excel or PowerShell saved it, or is about to be."""
    if not name.lower().endswith((".csv", ".json", ".jsonl")):
        return False
    return not start or bool(_EXPORT_START.match(start.decode("ascii", "ignore").replace("\0", "")))


def _cells(row: Row, standing: Standing) -> dict[str, object]:
    return dict(row) | {
        "rank": standing.rank,
        "near_tie": "yes" if standing.near_tie else "",
        "tier": "Not ready" if row.ready is False else row.tier and TIER_NAMES[row.tier],
        "draft_probability": row.ranked_by,
        "reasons": " ".join(row.reasons),
        **{f"claps_{name}": claps for name, claps in row.forecast or ()},
    }


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
