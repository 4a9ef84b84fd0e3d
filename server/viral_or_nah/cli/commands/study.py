"""`von study`: run a published study again."""

import importlib
from pathlib import Path

import click

from viral_or_nah.cli.options import json_option, reports_option, training_extra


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
    results = chosen.run(file, seed=seed, progress=lambda step: click.echo(step, err=True))
    figures, page = out / f"{name}.json", out / f"{name}.html"
    figures.write_text(results.model_dump_json(indent=2) + "\n", encoding="utf-8")
    document = chosen.report(results)
    page.write_text(to_html(document), encoding="utf-8")
    click.echo(results.model_dump_json() if as_json else to_text(document).rstrip())
    click.echo(f"Wrote {page} and {figures}", err=True)
