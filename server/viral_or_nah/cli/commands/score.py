"""`von score`"""

import math
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from viral_or_nah.cli.options import audience_of, model_option, statistics_option
from viral_or_nah.cli.terminal.status import say, with_progress
from viral_or_nah.core import limits

if TYPE_CHECKING:
    from viral_or_nah.jobs.desk.scoring import Outcome, RankedDrafts


def _not_nan(_: click.Context, __: click.Parameter, number: float | None) -> float | None:
    if number is not None and math.isnan(number):
        raise click.BadParameter("nan is not a number.")
    return number


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="One Report a line, in input order.")
@click.option("--csv", "as_csv", is_flag=True, help="The ranked table, for a spreadsheet.")
@click.option("--publication", is_flag=True, help="The drafts will appear in a publication.")
@click.option(
    "--usual-claps",
    type=click.FloatRange(0, limits.MAX_USUAL_CLAPS),
    callback=_not_nan,
    metavar="N",
    help="What your stories usually get. The chance is then your own.",
)
@statistics_option
@click.option(
    "--minutes",
    type=click.FloatRange(0, limits.MAX_MINUTES, min_open=True),
    callback=_not_nan,
    metavar="N",
    help="The planned reading time of an unfinished draft.",
)
@click.option(
    "--own-words",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    callback=lambda _, __, file: tuple(file.read().split()) if file else (),
    metavar="FILE",
    help="A text file of your own words, which are never called misspelt.",
)
@model_option
def score(
    paths: tuple[str, ...],
    as_json: bool,
    as_csv: bool,
    publication: bool,
    usual_claps: float | None,
    statistics: Path | None,
    minutes: float | None,
    own_words: tuple[str, ...],
    model_folder: Path | None,
) -> None:
    """Score a draft, or rank several.

    PATH is a file, a folder, or - for standard input. Files may be Markdown, text, HTML, Word,
    a saved Medium page, Medium's export zip, JSON Lines, or a table with a draft in each row.
    """
    if as_json and as_csv:
        raise click.UsageError("Choose either --json or --csv.")
    from viral_or_nah.cli.drafts import read_drafts
    from viral_or_nah.core.chance.model import load_model
    from viral_or_nah.jobs.desk.scoring import Entry, rank_drafts
    from viral_or_nah.jobs.desk.sheet import to_csv
    from viral_or_nah.jobs.desk.workers import score_found

    model = load_model(model_folder)
    defaults = audience_of(statistics, model)
    defaults |= {"in_publication": publication, "minutes": minutes, "own_words": own_words}
    if usual_claps is not None:
        defaults["usual_claps"] = usual_claps
    unreadable: list[str] = []
    found = with_progress(read_drafts(paths), "Drafts so far")
    outcomes = _report_problems(score_found(found, model, defaults), unreadable)
    if as_json:
        for outcome in outcomes:
            if isinstance(outcome, Entry):
                click.echo(outcome.json_line())
    elif as_csv:
        click.echo(to_csv(rank_drafts(outcomes, model.about).sheet).encode(), nl=False)
    else:
        _show(rank_drafts(outcomes, model.about))
    if unreadable:
        sys.exit(1)


def _report_problems(outcomes: Iterable["Outcome"], unreadable: list[str]) -> Iterator["Outcome"]:
    from viral_or_nah.inputs.drafts.outcomes import Failure, Note

    for outcome in outcomes:
        if isinstance(outcome, Failure | Note):
            say(f"{outcome.source}: {outcome.message}")
        if isinstance(outcome, Failure):
            unreadable.append(outcome.source)
        yield outcome


def _show(ranking: "RankedDrafts") -> None:
    from viral_or_nah.cli.terminal.console import show
    from viral_or_nah.cli.terminal.ranking import ranking_lines
    from viral_or_nah.cli.terminal.report import report_lines
    from viral_or_nah.core.display import counted

    if len(ranking.entries) == 1:
        show(report_lines(ranking.entries[0]))
    elif ranking.entries:
        show(ranking_lines(ranking))
        if ranking.failures:  # their names may have scrolled out of sight
            click.echo(f"{counted(len(ranking.failures), 'input')} could not be read.", err=True)
