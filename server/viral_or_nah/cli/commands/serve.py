"""`von serve`"""

from pathlib import Path

import click

from viral_or_nah.cli.language_model import chosen_language_model, language_model_options
from viral_or_nah.cli.options import model_option, port_option


@click.command()
@port_option
@model_option
@language_model_options
def serve(
    port: int, model_folder: Path | None, language_model: str | None, language_model_url: str | None
) -> None:
    """Run the server behind the sidebar and the check page."""
    from viral_or_nah.web.server import listen, serve_forever

    writer = chosen_language_model(language_model, language_model_url)
    # The port comes first, so that one in use is reported before the slower imports.
    with listen(port) as listener:
        from viral_or_nah.core.chance.model import load_model
        from viral_or_nah.web.app import create_app

        app = create_app(load_model(model_folder), writer)
        address = "http://{}:{}".format(*listener.getsockname())
        click.echo(f"Viral or Nah is ready at {address} (Ctrl-C stops it)", err=True)
        serve_forever(app, listener)
    click.echo("Stopped.", err=True)
