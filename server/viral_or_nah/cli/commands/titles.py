"""`von titles`"""

import json
from pathlib import Path

import click

from viral_or_nah.cli.options import audience_of, json_option, model_option, statistics_option
from viral_or_nah.core.errors import InputError


@click.command()
@click.argument("candidates", nargs=-1, required=True, metavar="TITLE TITLE...")
@click.option("--publication", is_flag=True, help="The story will be in a publication.")
@statistics_option
@json_option
@model_option
def titles(
    candidates: tuple[str, ...],
    publication: bool,
    statistics: Path | None,
    as_json: bool,
    model_folder: Path | None,
) -> None:
    """Compare two to ten titles, each in quotes.

    Shows each one's chance of going viral and, apart from that, its appeal to click.
    """
    from viral_or_nah.cli.terminal.console import show
    from viral_or_nah.cli.terminal.titles import comparison_lines
    from viral_or_nah.core.chance.model import load_model
    from viral_or_nah.core.draft import Draft
    from viral_or_nah.jobs.titles.compare import compare_titles

    model = load_model(model_folder)
    draft = Draft(in_publication=publication, **audience_of(statistics, model))
    try:
        comparison = compare_titles(candidates, draft, model)
    except InputError as error:
        raise click.UsageError(str(error)) from None
    if as_json:
        click.echo(json.dumps(comparison.model_dump(mode="json")))
    else:
        show(comparison_lines(comparison))
