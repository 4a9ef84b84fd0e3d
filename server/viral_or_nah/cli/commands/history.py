"""`von history`"""

import json
from pathlib import Path

import click

from viral_or_nah.cli.options import json_option, model_option


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="FILE [EXPORT]", type=click.Path(path_type=Path)
)
@json_option
@model_option
def history(paths: tuple[Path, ...], as_json: bool, model_folder: Path | None) -> None:
    """See where your stories lost readers, what has worked, and your usual claps.

    FILE is your stats page, copied into a .txt file, or a table of your stories with their claps,
    views or reads. EXPORT is Medium's export, zipped or not, which gives the stories their text.
    """
    from viral_or_nah.cli.terminal.console import show
    from viral_or_nah.cli.terminal.progress import with_progress
    from viral_or_nah.cli.terminal.statistics import history_lines
    from viral_or_nah.core.chance.model import load_model
    from viral_or_nah.inputs.drafts import read_path
    from viral_or_nah.inputs.tables.stats_page.reader import read_statistics
    from viral_or_nah.inputs.tables.table import table_bytes
    from viral_or_nah.jobs.statistics.files import the_table
    from viral_or_nah.jobs.statistics.review import review

    index = the_table([str(path) for path in paths])
    table = read_statistics(str(paths[index]), table_bytes(paths[index]))
    export = [found for path in paths[:index] + paths[index + 1 :] for found in read_path(path)]
    result = review(table, export, load_model(model_folder), with_progress)
    if as_json:
        click.echo(json.dumps(result.model_dump(mode="json")))
    else:
        show(history_lines(result))
