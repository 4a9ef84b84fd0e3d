"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from viral_or_nah.core.errors import MissingExtraError
from viral_or_nah.system.support import check_training_is_possible

if TYPE_CHECKING:
    from viral_or_nah.core.chance.model import Model

model_option = click.option(
    "--model",
    "model_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model folder from `von train`, in place of the shipped model.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8642,
    show_default=True,
    help="The server's port on 127.0.0.1.",
)
reports_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    default="reports",
    show_default=True,
    help="The folder to write the report in.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
statistics_option = click.option(
    "--statistics",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your statistics, as for `von history`: they give your usual claps and readers' taste.",
)


def audience_of(statistics: Path | None, model: "Model") -> dict[str, Any]:
    """The fields of a Draft that a writer's statistics give."""
    if statistics is None:
        return {}
    from viral_or_nah.cli.terminal.console import say
    from viral_or_nah.cli.terminal.progress import with_progress
    from viral_or_nah.inputs.tables import read_statistics
    from viral_or_nah.inputs.tables.table import table_bytes
    from viral_or_nah.jobs.statistics.review import review

    table = read_statistics(str(statistics), table_bytes(statistics))
    history = review(table, [], model, with_progress)
    if history.taste is None:
        say(f"{statistics}: Too few titled stories differ in their counts to show a taste.")
    return {"usual_claps": history.usual_claps, "taste": history.taste}


@contextmanager
def training_extra() -> Iterator[None]:
    """Around imports of the training package, which a plain install cannot load."""
    try:
        yield
    except ModuleNotFoundError as error:
        check_training_is_possible()
        raise MissingExtraError("train", f"This uses {error.name}, and so") from None
