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
from viral_or_nah.jobs.desk.scoring import Entry, RankedDrafts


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
    if any(entry.title_guessed for entry in ranked):
        yield "A guessed title may be wrong. To be sure of one, start its line with “Title:”."
    if any(entry.row.forecast for entry in ranked):
        yield "Draft is the chance with the audience unknown, which decides the order."
        yield "Claps is the median, and the range that 8 in 10 such stories get."
    if len(ranked) > 1:
        yield ranking.accuracy


def _table(ranked: list[Entry]) -> Table:
    has_audience = any(entry.row.forecast for entry in ranked)
    names = ("Chance", "Draft", "Claps") if has_audience else ("Chance",)
    about = Column("Title, top hint and source")
    grid = table(figures("Rank"), Column("Verdict", no_wrap=True), *map(figures, names), about)
    for entry in ranked:
        row = entry.row
        facts = (
            entry.source,
            row.kind == "story" and "published",
            row.title_guessed and "title guessed",
        )
        lines = Group(
            bold(entry.label),
            *map(plain, row.reasons or filter(None, [row.top_hint])),
            dim(" · ".join(fact for fact in facts if fact)),
        )
        claps = "{median:,}\n{low:,}–{high:,}".format(**dict(row.forecast)) if row.forecast else ""
        numbers = (f"{row.probability:.1%}", f"{row.ranked_by:.1%}", claps)[: len(names)]
        grid.add_row(f"{'≈' * entry.near_tie}{entry.rank}", verdict(entry.report), *numbers, lines)
    return grid
