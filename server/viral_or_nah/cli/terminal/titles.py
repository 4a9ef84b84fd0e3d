"""A comparison of titles, as a table and a verdict."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Column, Table

from viral_or_nah.cli.terminal.console import Lines, bold, dim, figures, hanging, plain, table
from viral_or_nah.jobs.titles.compare import Comparison


def comparison_lines(comparison: Comparison) -> Lines:
    notes = [
        [text for text in (each.message, *(hint.message for hint in each.hints)) if text]
        for each in comparison.titles
    ]
    yield titles_table(comparison, "Title and hints", notes)
    yield ""
    yield bold(comparison.verdict)
    yield ""
    yield dim(f"Chance is that of going viral; an average story has {comparison.base_rate:.0%}.")
    yield from small_print(comparison)


def small_print(comparison: Comparison) -> Lines:
    if any(each.same_as is not None for each in comparison.titles):
        yield dim("Titles that differ only in a no-break space or a curly quote are shown once.")
    if any(each.taste_used for each in comparison.titles):
        yield dim("These chances allow for what your own readers have favoured.")
    if _tells_by_clicks(comparison):
        yield dim(f"Clicks are relative to the mean of these titles. {comparison.click_source}")


def titles_table(comparison: Comparison, header: str, notes: Sequence[Sequence[str]]) -> Table:
    """`notes` stand under each title."""
    has_clicks = _tells_by_clicks(comparison)
    grid = table(Column(), figures("Chance"), *[figures("Clicks")] * has_clicks, Column(header))
    for index, candidate in enumerate(comparison.titles):
        if candidate.same_as is None:
            chance = candidate.draft_probability
            grid.add_row(
                "*" if index == comparison.recommended else "",
                "-" if chance is None else f"{chance:.1%}",
                *[f"{candidate.click_appeal:.2f}x"] * has_clicks,
                Group(plain(candidate.title), *(hanging("- ", dim(note)) for note in notes[index])),
            )
    return grid


def _tells_by_clicks(comparison: Comparison) -> bool:
    return comparison.best_for_clicks is not None
