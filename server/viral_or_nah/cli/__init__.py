"""The `von` command. Each module in `commands` is one subcommand, loaded only when it is run."""

import importlib
import io
import pkgutil
import sys

import click

from viral_or_nah import __version__
from viral_or_nah.cli import commands
from viral_or_nah.core.display import printable
from viral_or_nah.core.errors import InputError, MissingExtraError
from viral_or_nah.system.installation import extra_install_line
from viral_or_nah.system.support import explain_import_error


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # As under `| head`, which Click ends quietly.
        except (InputError, OSError) as error:
            raise click.ClickException(printable(str(error))) from None
        except ImportError as error:
            if cause := explain_import_error(error):
                raise click.ClickException(cause) from None
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="viral-or-nah")
def main() -> None:
    """Viral or Nah: a Medium draft's chance of going viral, with hints."""
    MissingExtraError.install_line = extra_install_line
    # Files and pipes get UTF-8 in any locale; a terminal gets what it can show.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
