"""Ranking for other programs: JSON Lines, and CSV for a spreadsheet."""

import csv
import io
import json
import re

from viral_or_nah.core.display import printable
from viral_or_nah.core.report import TIER_NAMES
from viral_or_nah.jobs.desk.ranking import Row, Sheet, Standing, standings
from viral_or_nah.jobs.desk.scoring import Entry

# Programs may count columns, so new ones go last.
_COLUMNS = (
    "rank near_tie title tier probability percentile claps_low claps_median claps_high top_hint "
    "kind status message source ready reasons wording_percentile in_publication opening link added "
    "draft_probability title_guessed"
)
EXPORT_START_BYTES = 2_000
"""Enough of a file for `is_export`."""
_YES_OR_NO = {True: "yes", False: "no"}
_EXPORT_START = re.compile(
    r'"?rank\W+near_tie\W+title\W|\{"source": ".*", "kind": "\w+", "title": '
)


def json_line(entry: Entry) -> str:
    about: dict[str, object] = {
        "source": entry.source,
        "kind": entry.kind,
        "title": entry.draft.title,
    }
    about |= {"title_guessed": entry.title_guessed}
    return json.dumps(about | entry.report.model_dump(mode="json"))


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
        return _YES_OR_NO[value]
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
