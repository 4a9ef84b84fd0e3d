"""The memory that reading a large CSV takes, against its size and against a plain list of rows.

python -m benchmarks.table_memory [--megabytes 47]
"""

import csv
import resource
import sys
from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from viral_or_nah.core.limits import MEGABYTE
from viral_or_nah.inputs.drafts.reading import read_path
from viral_or_nah.inputs.tables.table import open_table
from viral_or_nah.jobs.statistics.stories import drafts_of, read_stories

# One emoji makes Python hold a whole text at four bytes a letter.
_PARAGRAPH = (
    "It’s a long way to the mill, and the rain had set in before we were halfway there.\n\n"
)
_STORY = _PARAGRAPH * 140 + "We made it 🙂"


def _stories(number: int) -> list[object]:
    return [f"Notes from day {number} of my walk", number % 900, "2024-03-31", _STORY]


def _figures(number: int) -> list[object]:
    """As a tool exports them, with a column for each of many days."""
    return [*_stories(number)[:3], "", *range(number % 50, number % 50 + 3000)]


def _list_of_rows(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        list(csv.reader(file))


def _history(path: Path) -> None:
    table = open_table(path)
    deque(drafts_of(read_stories(table, [])[1], table), maxlen=0)


def _score(path: Path) -> None:
    deque(read_path(path), maxlen=0)


def _train(path: Path) -> None:
    table = open_table(path)
    _ = table.texts("title"), table.counts("claps"), table.texts("text")


_SHAPES = {"Whole stories": _stories, "Many columns of figures": _figures}
_READERS = {
    "`von history`": _history,
    "`von score`": _score,
    "`von train`": _train,
    "Python's `list(csv.reader(file))`": _list_of_rows,
}


def _write(path: Path, row: Callable[[int], list[object]], size: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "claps", "date", "text", *range(len(row(0)) - 4)])
        number = 0
        while file.tell() < size:
            writer.writerow(row(number := number + 1))


def _growth(read: Callable[[Path], None], path: Path) -> int:
    """How far reading raises the peak of the process, in bytes."""
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    read(path)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return grown if sys.platform == "darwin" else grown * 1024


def table_memory(megabytes: int) -> Iterator[str]:
    """A Markdown table. Each figure comes from a process of its own."""
    yield f"| Memory to read a {megabytes} MB CSV / its size | {' | '.join(_SHAPES)} |"
    yield "|---|" + "--:|" * len(_SHAPES)
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.csv") for index in range(len(_SHAPES))]
        for path, row in zip(paths, _SHAPES.values(), strict=True):
            _write(path, row, megabytes * MEGABYTE)
        with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            for name, read in _READERS.items():
                ratios = (pool.apply(_growth, (read, p)) / p.stat().st_size for p in paths)
                yield f"| {name} | {' | '.join(f'{ratio:.1f}' for ratio in ratios)} |"


@click.command()
@click.option("--megabytes", default=47)
def main(megabytes: int) -> None:
    click.echo("\n".join(table_memory(megabytes)))


if __name__ == "__main__":
    main()
