"""The labelled drafts in tests/cases/drafts, which the checks and notes are measured on.

Those named "held-out" were model-written without sight of the code. Never tune a rule on them.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from viral_or_nah.core.draft import Draft

CASES = Path(__file__).resolve().parents[1] / "tests" / "cases" / "drafts"
_HOST = "ready-travel-newsletter"
_HELD_OUT_WRITERS = ("coachtony", "dima806", "justdataplease", "kozyrkov")


@dataclass(frozen=True)
class Case:
    name: str
    draft: Draft
    fault: str | None


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def whole_drafts() -> Iterator[Case]:
    for row in read_lines(CASES / "drafts.jsonl"):
        yield Case(row["name"], as_draft(row), row["fault"])


def planted_drafts(name: str) -> Iterator[Case]:
    """A line has its own `body`, or else changes one part of a sound story about a train."""
    host = next(case.draft for case in whole_drafts() if case.name == _HOST)
    *paragraphs, _plug = (host.body or "").split("\n\n")
    for row in read_lines(CASES / f"{name}.jsonl"):
        fault = row.pop("fault")
        first, middle, last = (row.get(place, "") for place in ("first", "middle", "last"))
        body = "\n\n".join([first, *paragraphs[:3], middle, *paragraphs[3:], last])
        fields = (
            {} if "body" in row else {"title": host.title, "subtitle": host.subtitle, "body": body}
        )
        yield Case(next(iter(row.values()))[:60], as_draft(fields | row), fault)


def held_out_stories(samples: Path) -> list[Draft]:
    """Thresholds were set on the other writers of the sample."""
    rows = read_lines(samples / "stories.jsonl")
    return [as_draft(row) for row in rows if row["writer"] in _HELD_OUT_WRITERS]


def as_draft(row: dict[str, Any]) -> Draft:
    return Draft(title=row["title"], subtitle=row.get("subtitle", ""), body=row.get("body"))
