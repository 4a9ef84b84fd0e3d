"""The `von` command. A subcommand imports what it needs only when it is run."""

import io
import os
import sys

import click

from viral_or_nah import __version__
from viral_or_nah.cli.commands import score, setup, statistics, titles, training
from viral_or_nah.core.display import printable
from viral_or_nah.core.errors import InputError, MissingExtraError
from viral_or_nah.system.installation import extra_install_line
from viral_or_nah.system.support import explain_import_error

_COMMANDS = [
    *(score.score, titles.titles, titles.suggest, statistics.history),
    *(setup.serve, setup.autostart, setup.extension),
    *(training.train, training.evaluate, training.study),
]
_HELP = {"help_option_names": ["-h", "--help"]}


class _ExplainsErrors(click.Group):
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


@click.group(cls=_ExplainsErrors, commands=_COMMANDS, context_settings=_HELP)
@click.version_option(__version__, prog_name="viral-or-nah")
@click.pass_context
def main(context: click.Context) -> None:
    """Viral or Nah: a Medium draft's chance of going viral, with hints."""
    MissingExtraError.install_line = extra_install_line
    if context.invoked_subcommand in ("serve", "score"):
        # NumPy's other threads would only spin, on cores that we have work for.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Files and pipes get UTF-8 in any locale; a terminal gets what it can show.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
