"""`von evaluate`: a model's held-out figures, beside the baselines."""

from pathlib import Path

import click

from viral_or_nah.cli.options import json_option, model_option, reports_option, training_extra
from viral_or_nah.cli.stories import load_stories, story_options
from viral_or_nah.cli.terminal.console import say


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
