"""`von titles` and `von suggest`"""

import json
import sys
from pathlib import Path

import click

from viral_or_nah.cli.options import (
    audience_of,
    chosen_language_model,
    json_option,
    language_model_options,
    model_option,
    statistics_option,
)
from viral_or_nah.cli.terminal.status import say, with_progress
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


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="FILE...")
@statistics_option
@json_option
@model_option
@language_model_options
def suggest(
    paths: tuple[str, ...],
    statistics: Path | None,
    as_json: bool,
    model_folder: Path | None,
    language_model: str | None,
    language_model_url: str | None,
) -> None:
    """Suggest titles, subtitles and five topics from a draft's own words.

    FILE is anything that `von score` reads. With --json, each draft in it gets one line.
    """
    writer = chosen_language_model(language_model, language_model_url)
    from viral_or_nah.cli.drafts import read_drafts
    from viral_or_nah.cli.terminal.console import show
    from viral_or_nah.cli.terminal.suggestions import suggestion_lines
    from viral_or_nah.core.chance.model import load_model
    from viral_or_nah.inputs.drafts.outcomes import Failure, SourcedDraft
    from viral_or_nah.jobs.titles.suggestions import suggest as suggestions

    model = load_model(model_folder)
    audience = audience_of(statistics, model)
    failed = shown = False
    for found in read_drafts(paths):
        if not isinstance(found, SourcedDraft):
            say(f"{found.source}: {found.message}")
            failed |= isinstance(found, Failure)
            continue
        try:
            draft = found.with_defaults(audience)
            answer = suggestions.suggest(draft, model, writer, track=with_progress)
        except InputError as error:  # some limits show only once a body is parsed
            say(f"{found.source}: {error}")
            failed = True
            continue
        if answer.language_model and answer.language_model.message:
            say(answer.language_model.message)
        if as_json:
            click.echo(json.dumps({"source": found.source, **answer.model_dump(mode="json")}))
            continue
        if shown:
            click.echo("\n")
        show(suggestion_lines(found.draft.title.strip() or found.source, answer))
        shown = True
    if failed:
        sys.exit(1)
