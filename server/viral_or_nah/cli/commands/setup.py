"""`von serve`, `von autostart` and `von extension`: what puts the screens before a writer."""

from pathlib import Path

import click

from viral_or_nah.cli.options import chosen_language_model, language_model_options, model_option
from viral_or_nah.system.autostart import login_service

_STEPS = {
    "chrome": """\
To load it in Chrome, Edge, Brave or Arc:
  1. Open chrome://extensions and switch on Developer mode.
  2. Press Load unpacked and choose that folder.
  3. Open a draft on Medium and press the Viral or Nah button in the toolbar.
     Chrome hides a new button under the puzzle icon: pin it there.

Leave the folder where it is. After an update, run this again and press the extension's Reload.""",
    "firefox": """\
To load it in Firefox:
  1. Open about:debugging#/runtime/this-firefox
  2. Press Load Temporary Add-on and choose manifest.json in that folder.
  3. Open a draft on Medium and press the Viral or Nah button in the toolbar.

The add-on is unsigned, so it lasts until Firefox restarts.""",
}

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8642,
    show_default=True,
    help="The server's port on 127.0.0.1.",
)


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


@click.command()
@click.option("--browser", type=click.Choice(list(_STEPS)), default="chrome", show_default=True)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write it, in place of your application data folder.",
)
def extension(browser: str, out: Path | None) -> None:
    """Write the extension where a browser can load it."""
    from platformdirs import user_data_path

    from viral_or_nah.system.extension import write_extension

    # Chrome keys an unpacked extension's settings to its path, so the path must outlast updates.
    default = user_data_path("viral-or-nah", appauthor=False) / f"extension-{browser}"
    folder = (out or default).resolve()
    archive = write_extension(browser, folder)
    click.echo(f"The extension is in\n  {folder}")
    click.echo("A file chooser may hide it: paste the path there (on a Mac, after Cmd+Shift+G).")
    click.echo(f"\n{_STEPS[browser]}")
    click.echo(
        f"The sidebar needs the server: von serve\n\nA zip for the browser's store: {archive}"
    )
