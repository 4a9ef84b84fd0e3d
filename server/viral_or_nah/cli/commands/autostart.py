"""`von autostart`"""

from pathlib import Path

import click

from viral_or_nah.cli.language_model import chosen_language_model, language_model_options
from viral_or_nah.cli.options import model_option, port_option
from viral_or_nah.system.autostart import login_service


@click.command()
@click.argument("switch", type=click.Choice(["on", "off"]))
@port_option
@model_option
@language_model_options
def autostart(
    switch: str,
    port: int,
    model_folder: Path | None,
    language_model: str | None,
    language_model_url: str | None,
) -> None:
    """Start the server at every login, or no longer."""
    if switch == "off":
        click.echo(login_service().disable())
        return
    # With -P, a file in the folder where it starts cannot stand in for one of our imports.
    arguments = ["-P", "-m", "viral_or_nah", "serve", "--port", str(port)]
    if model_folder:
        from viral_or_nah.core.chance.model import load_model

        load_model(model_folder)  # At login, nobody would see that it is damaged.
        arguments += ["--model", str(model_folder.resolve())]
    if writer := chosen_language_model(language_model, language_model_url):
        arguments += ["--language-model", writer.name, "--language-model-url", writer.url]
    click.echo(login_service().enable(arguments))
