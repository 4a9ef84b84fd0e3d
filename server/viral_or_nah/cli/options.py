"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from viral_or_nah.cli.terminal.status import say, with_progress
from viral_or_nah.jobs.titles.language_model.local import OLLAMA_URL, LanguageModel

if TYPE_CHECKING:
    from viral_or_nah.core.chance.model import Model

model_option = click.option(
    "--model",
    "model_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model folder from `von train`, in place of the shipped model.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
statistics_option = click.option(
    "--statistics",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your statistics, as for `von history`: the score then allows for your readers.",
)


def audience_of(statistics: Path | None, model: "Model") -> dict[str, Any]:
    """The fields of a Draft that a writer's statistics give."""
    if statistics is None:
        return {}
    from viral_or_nah.inputs.tables.table import open_table
    from viral_or_nah.jobs.statistics.review import review

    table = open_table(statistics)
    history = review(table, [], model, with_progress)
    if history.taste is None:
        say(f"{statistics}: Too few titled stories differ in their counts to show a taste.")
    return {"usual_claps": history.usual_claps, "taste": history.taste}


def language_model_options(command: Callable[..., None]) -> Callable[..., None]:
    name = click.option(
        "--language-model",
        metavar="NAME",
        help="A model in Ollama or llama.cpp on this machine, to write more titles.",
    )
    url = click.option(
        "--language-model-url",
        metavar="URL",
        help=f"Where it is served, on loopback only.  [default: {OLLAMA_URL}]",
    )
    return name(url(command))


def chosen_language_model(name: str | None, url: str | None) -> LanguageModel | None:
    if name is None and url is not None:
        raise click.UsageError("--language-model-url needs --language-model too.")
    return None if name is None else LanguageModel.at(name, url or OLLAMA_URL)
