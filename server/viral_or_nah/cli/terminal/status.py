"""What goes to standard error: messages, and a count. A log gets that only from a long run."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from viral_or_nah.core.display import printable

Item = TypeVar("Item")

_SECONDS_IN_LOG = 3.0


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def with_progress(items: Iterable[Item], label: str) -> Iterator[Item]:
    if not sys.stderr.isatty():
        yield from _logged(items, label)
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    columns = SpinnerColumn(), "{task.description}: {task.completed:,.0f}"
    # Rich would otherwise take what is meant for a file or a pipe to the terminal.
    redirect = sys.stdout.isatty()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=redirect
    ) as progress:
        yield from progress.track(items, description=label)


def _logged(items: Iterable[Item], label: str) -> Iterator[Item]:
    due = time.monotonic() + _SECONDS_IN_LOG
    for count, item in enumerate(items, start=1):
        yield item
        if time.monotonic() >= due:
            say(f"{label}: {count:,}")
            due = time.monotonic() + _SECONDS_IN_LOG
