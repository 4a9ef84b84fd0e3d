"""`von train`, `von evaluate` and `von study`, which need the extra `train`."""

import importlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from viral_or_nah.cli.options import json_option, model_option
from viral_or_nah.cli.terminal.status import say
from viral_or_nah.core.errors import MissingExtraError
from viral_or_nah.system.support import check_training_is_possible

if TYPE_CHECKING:
    from viral_or_nah_training.corpus import Corpus

reports_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    default="reports",
    show_default=True,
    help="The folder to write the report in.",
)


@contextmanager
def training_extra() -> Iterator[None]:
    """Around imports of the training package, which a plain install cannot load."""
    try:
        yield
    except ModuleNotFoundError as error:
        check_training_is_possible()
        raise MissingExtraError("train", f"This uses {error.name}, and so") from None


def story_options(command: Callable[..., None]) -> Callable[..., None]:
    tables = click.argument(
        "tables", nargs=-1, type=click.Path(path_type=Path), metavar="[TABLE]..."
    )
    data = click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="Where the public corpus lies. Missing files are downloaded.  [default: your cache]",
    )
    count = click.option(
        "--count",
        metavar="COLUMN",
        help="The tables' column to rank stories by, such as views.  [default: claps]",
    )
    return tables(data(count(command)))


def load_stories(tables: Sequence[Path], data: Path | None, count: str | None) -> "Corpus":
    from viral_or_nah_training.corpus import load_corpus, load_tables

    if count and not tables:
        raise click.UsageError("--count names a column of your own tables. Give a TABLE too.")
    say("Reading the stories")
    corpus = load_tables(tables, count) if tables else load_corpus(data)
    for line in str(corpus.dropped).splitlines():
        say(line)
    say(f"Kept {len(corpus.stories):,} stories, {corpus.stories.body.count():,} with a body")
    return corpus


@click.command()
@story_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    required=True,
    help="The model folder. An earlier model there is replaced only once the new one is whole.",
)
@click.option("--seed", type=click.IntRange(0, 2**30), metavar="N", default=0, show_default=True)
def train(
    tables: tuple[Path, ...], data: Path | None, count: str | None, out: Path, seed: int
) -> None:
    """Train a model on the public corpus, or on your own tables of stories."""
    with training_extra():
        from viral_or_nah_training.evaluation.document import summary
        from viral_or_nah_training.pipeline import train_on_corpus, train_on_tables
        from viral_or_nah_training.recipe import Recipe
        from viral_or_nah_training.saving import check_destination, write_folder

    check_destination(out)
    corpus, recipe = load_stories(tables, data, count), Recipe(seed=seed)
    if tables:
        folder = train_on_tables(corpus, recipe, say)
    else:
        folder = train_on_corpus(corpus, data, recipe, say)
    write_folder(folder, out)
    click.echo(summary(folder.manifest))
    say(f"Wrote {out}. All of its figures are in {out / 'MODEL_CARD.md'}.")


@click.command()
@story_options
@model_option
@reports_option
@json_option
def evaluate(
    tables: tuple[Path, ...],
    data: Path | None,
    count: str | None,
    model_folder: Path | None,
    out: Path,
    as_json: bool,
) -> None:
    """Judge a model on held-out stories, and write a report with plots."""
    with training_extra():
        from viral_or_nah.core.chance.folder import ModelFolder
        from viral_or_nah_training.evaluation.document import evaluation_report
        from viral_or_nah_training.evaluation.rerun import evaluate_on_corpus, evaluate_on_tables
        from viral_or_nah_training.recipe import Recipe
        from viral_or_nah_training.reporting import to_html, to_text

    folder = ModelFolder.read(model_folder)
    corpus = load_stories(tables, data, count)
    out.mkdir(parents=True, exist_ok=True)
    say("Training the baselines, and resampling for intervals")
    if tables:
        results = evaluate_on_tables(folder, corpus, Recipe())
    else:
        results = evaluate_on_corpus(folder, corpus, data, Recipe())
    report, page = evaluation_report(folder.manifest.about, results), out / "evaluation.html"
    page.write_text(to_html(report), encoding="utf-8")
    click.echo(results.model_dump_json() if as_json else to_text(report).rstrip())
    say(f"Wrote {page}")


@click.command()
@click.argument(
    "name", type=click.Choice(["original", "news-networks", "news-regressions"]), metavar="NAME"
)
@click.argument("file", type=click.Path(path_type=Path))
@reports_option
@click.option(
    "--seed",
    type=click.IntRange(0, 2**31),
    metavar="N",
    default=0,
    show_default=True,
    help="Decides the splits and the starting weights.",
)
@json_option
def study(name: str, file: Path, out: Path, seed: int, as_json: bool) -> None:
    """Reproduce a published study, and write a report with plots.

    \b
    NAME              FILE
    original          articles.csv, the first Viral or Nah's corpus
    news-networks     UCI's OnlineNewsPopularity.csv
    news-regressions  UCI's OnlineNewsPopularity.csv
    """
    with training_extra():
        from viral_or_nah_training.reporting import to_html, to_text

        chosen = importlib.import_module(f"viral_or_nah_training.studies.{name.replace('-', '_')}")

    out.mkdir(parents=True, exist_ok=True)  # First, so that a bad folder costs no training.
    results = chosen.run(file, seed=seed, progress=say)
    figures, page = out / f"{name}.json", out / f"{name}.html"
    figures.write_text(results.model_dump_json(indent=2) + "\n", encoding="utf-8")
    document = chosen.report(results)
    page.write_text(to_html(document), encoding="utf-8")
    click.echo(results.model_dump_json() if as_json else to_text(document).rstrip())
    say(f"Wrote {page} and {figures}")
