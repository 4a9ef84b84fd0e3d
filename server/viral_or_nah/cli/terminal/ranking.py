"""Many drafts, as a ranked table."""

from rich.console import Group
from rich.table import Column, Table

from viral_or_nah.cli.terminal.console import (
    Lines,
    bold,
    dim,
    figures,
    hanging,
    plain,
    table,
    verdict,
)
from viral_or_nah.core.display import counted
from viral_or_nah.core.report import NEAR_TIE
from viral_or_nah.jobs.desk.records import Entry, RankedDrafts
from viral_or_nah.jobs.desk.sheet import Row


def ranking_lines(ranking: RankedDrafts) -> Lines:
    ranked = [entry for entry in ranking.entries if entry.rank]
    unranked = [entry for entry in ranking.entries if not entry.rank]
    if ranked:
        yield _table(ranked)
        yield ""
    if declined := [entry for entry in unranked if entry.kind != "reply"]:
        yield bold("Not scored")
        for entry in declined:
            reason = hanging("  ", dim(f"{entry.report.message} · {entry.source}"))
            yield hanging("  ", plain(entry.label), reason)
        yield ""
    if replies := len(unranked) - len(declined):
        yield f"Left out: {counted(replies, 'reply', 'replies')} to other stories."
    if any(entry.near_tie for entry in ranked):
        yield f"≈ marks a near-tie: within {100 * NEAR_TIE:.0f} point of the draft above."
    if len(ranked) > 1:
        yield ranking.accuracy


def _table(ranked: list[Entry]) -> Table:
    grid = table(
        figures("Rank"),
        Column("Verdict", no_wrap=True),
        figures("Chance"),
        Column("Title, top hint and source"),
    )
    for entry in ranked:
        report = entry.report
        remarks = Row.of(entry).reasons or [hint.message for hint in report.hints[:1]]
        about = Group(
            bold(entry.label),
            *map(plain, remarks),
            dim(entry.source + (" · published" if entry.kind == "story" else "")),
        )
        rank = f"{'≈' if entry.near_tie else ''}{entry.rank}"
        grid.add_row(rank, verdict(report), f"{report.probability:.1%}", about)
    return grid
