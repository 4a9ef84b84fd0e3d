"""`von history`"""

import json
from pathlib import Path
from typing import get_args

import click

from viral_or_nah.cli.options import json_option, model_option
from viral_or_nah.cli.terminal.status import with_progress


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="FILE [EXPORT]", type=click.Path(path_type=Path)
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="NAME=MEANING",
    help='Correct how a column is read, as in "Kudos=claps". With no meaning it is left unread.',
)
@json_option
@model_option
def history(
    paths: tuple[Path, ...], columns: tuple[str, ...], as_json: bool, model_folder: Path | None
) -> None:
    """See where your stories lost readers, what has worked, and your usual claps.

    FILE is your stats page, copied into a .txt file, or a table of your stories with their claps,
    views or reads. EXPORT is Medium's export, zipped or not, which gives the stories their text.
    """
    from viral_or_nah.cli.terminal.console import show
    from viral_or_nah.cli.terminal.statistics import history_lines
    from viral_or_nah.core.chance.model import load_model
    from viral_or_nah.inputs.drafts.reading import read_path
    from viral_or_nah.inputs.tables.table import open_table
    from viral_or_nah.jobs.statistics.review import review
    from viral_or_nah.jobs.statistics.stories import the_table

    index = the_table([str(path) for path in paths])
    meanings = dict(map(_meaning, columns))
    table = open_table(paths[index], meanings=meanings)
    if unknown := [name for name in meanings if name not in table.header]:
        raise click.BadParameter(table.lacking(*unknown), param_hint="--column")
    export = [found for path in paths[:index] + paths[index + 1 :] for found in read_path(path)]
    result = review(table, export, load_model(model_folder), with_progress)
    if as_json:
        click.echo(json.dumps(result.model_dump(mode="json")))
    else:
        show(history_lines(result))


def _meaning(correction: str) -> tuple[str, str | None]:
    from viral_or_nah.jobs.statistics.records import Meaning

    name, sign, meaning = correction.rpartition("=")
    if not sign or meaning not in ("", *get_args(Meaning)):
        advice = f"Write NAME=MEANING, with one of: {', '.join(get_args(Meaning))}."
        raise click.BadParameter(advice, param_hint="--column")
    return name, meaning or None
