"""A writer's History."""

from statistics import median
from typing import get_args

from rich.table import Column, Table

from viral_or_nah.cli.terminal.console import Lines, bold, dim, figures, hanging, plain, table
from viral_or_nah.jobs.statistics.records import History, PastStory, Step

_THIRDS = ("Top third", "Middle third", "Bottom third")
_FUNNEL = ("presentations", "views", "reads", "fans", "claps")
_SHOWN = 5
_BAR = 12


def history_lines(history: History) -> Lines:
    yield bold("Where your stories lost readers")
    yield hanging("  ", plain(history.diagnosis_message), *_weak_stories(history))
    yield ""
    yield bold("What has worked")
    findings = (hanging("- ", plain(finding.message)) for finding in history.findings)
    yield hanging("  ", plain(history.findings_message), *findings)
    yield ""
    yield bold("Usual claps")
    yield hanging("  ", plain(history.usual_claps_message))
    if history.usual_claps is not None:
        yield hanging("  ", f"To use it: von score --usual-claps {history.usual_claps:.10g} FILE")
    if history.taste:
        yield hanging("  ", "For your readers' taste too, give this file as --statistics.")
    yield ""
    yield bold("How well the score ranked your stories")
    yield hanging("  ", plain(history.verdict_message))
    if history.agreement:
        yield hanging("  ", "", _thirds(history))
    yield ""
    yield bold("What was read")
    yield hanging("  ", _first_stories(history), "", *_columns(history), *map(dim, history.notes))


def _weak_stories(history: History) -> Lines:
    """Under each piece of advice, in the funnel's order, the stories that it is for."""
    for step in get_args(Step):
        weak = [story for story in history.stories if story.weak_step == step]
        for advice in dict.fromkeys(story.advice for story in weak):
            yield ""
            yield hanging(f"{step.capitalize():<10}", plain(advice or ""))
            for story in (story for story in weak if story.advice == advice):
                hints = (hanging("- ", plain(hint.message)) for hint in story.hints)
                said = (bold(_title(story)), plain(story.diagnosis or ""))
                yield hanging(" " * 10, "", *said, _plot(story), *hints)


def _plot(story: PastStory) -> Table:
    """A bar for each step. A full one is the writer's usual, or better."""
    grid = Table.grid(padding=(0, 1))
    for each in story.steps:
        bar = ("█" * round(min(each.ratio, 1) * _BAR)).ljust(_BAR, "·")
        style = "red" if each.step == story.weak_step else "dim"
        grid.add_row(each.step.ljust(8), bar, f"{each.ratio:.0%} of usual", style=style)
    return grid


def _first_stories(history: History) -> Table:
    """Enough to see that each figure was taken for what it is."""
    stories = history.stories
    names = [name for name in _FUNNEL if any(getattr(each, name) is not None for each in stories)]
    grid = table(Column("Story"), figures("Date"), *(figures(name.capitalize()) for name in names))
    for story in stories[:_SHOWN]:
        counts = (getattr(story, name) for name in names)
        cells = ("" if count is None else f"{count:,.0f}" for count in counts)
        grid.add_row(plain(_title(story)), str(story.date or ""), *cells)
    if stories[_SHOWN:]:
        grid.add_row(dim(f"and {len(stories) - _SHOWN:,} more"))
    return grid


def _columns(history: History) -> Lines:
    read = (f"“{each.name}” as {each.meaning}" for each in history.columns if each.meaning)
    yield plain(f"Read {', '.join(read)}.")
    if unused := [f"“{each.name}”" for each in history.columns if not each.meaning]:
        yield plain(f"Not used: {', '.join(unused)}. To read one, add --column NAME=MEANING.")


def _title(story: PastStory) -> str:
    return story.title or "(no title)"


def _thirds(history: History) -> Table:
    scored = [story for story in history.stories if story.probability is not None]
    scored.sort(key=lambda story: -(story.probability or 0))
    grid = table(Column("By score"), figures("Stories"), figures(f"Median {history.measure}"))
    for index, name in enumerate(_THIRDS):
        third = scored[index * len(scored) // 3 : (index + 1) * len(scored) // 3]
        grid.add_row(name, f"{len(third):,}", f"{median(story.count for story in third):,.0f}")
    return grid
