"""Run the measurements, and print the tables of docs/development.md."""

import os
import platform
import subprocess
import sys
from pathlib import Path

import click

from benchmarks.drafts import read_stories, stories_of, writing
from benchmarks.keystrokes import compare_with_harper
from benchmarks.load import soak, type_during_uploads
from benchmarks.survey import Inputs, compare_with_earlier, survey
from tests.server_fixtures import running_server

PARTS = ("typing", "survey", "load", "tables")

existing_file = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("von", type=existing_file)
@click.argument("articles", type=existing_file)
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--earlier", type=existing_file, help="Another release's `von`, to compare with.")
def main(von: Path, articles: Path, parts: tuple[str, ...], earlier: Path | None) -> None:
    """Measure VON, the command of a plain install, on ARTICLES, the Kaggle table of stories."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Else a start could include compiling.
    stories = read_stories(articles)
    warm_up, *dozen = stories_of(2_000, stories)[:13]
    large = Inputs.large(stories)
    click.echo(
        f"Measured on {platform.system()} ({platform.machine()}, {os.cpu_count()} cores) "
        f"with Python {platform.python_version()}.\n"
    )
    if "typing" in parts:
        click.echo(f"{compare_with_harper(von, warm_up, dozen)}\n")
    if earlier:
        click.echo(f"{compare_with_earlier(von, earlier, dozen, large)}\n")
    if "survey" in parts:
        click.echo(f"{survey(von, stories, large)}\n")
    if "load" in parts:
        edits = [story.as_blocks() for _, story in writing(warm_up)]
        with running_server(von=[von]) as server:
            click.echo(soak(server, [story.as_blocks() for story in stories[:40]], 40))
            click.echo(f"{type_during_uploads(server, large.export, edits)}\n")
    if "tables" in parts:
        # From a small process, since a child's peak memory starts at its parent's.
        subprocess.run(
            [sys.executable, "-m", "benchmarks.table_memory", "--megabytes=47"], check=True
        )


main()
