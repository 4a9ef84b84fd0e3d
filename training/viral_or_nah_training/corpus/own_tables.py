"""Build a corpus from a publication's own tables."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pandas as pd
import pooch

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.table import Table, open_table
from viral_or_nah_training.corpus.assembly import Corpus, distinct_stories, finish, keep_english
from viral_or_nah_training.corpus.cohorts import name_pooled_cohorts, rank_in_cohorts
from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.importer import import_rows
from viral_or_nah_training.corpus.source import Source
from viral_or_nah_training.corpus.writers import FOLDS, assign_splits

FEWEST_STORIES = 200


def load_tables(paths: Sequence[Path], count_column: str | None = None) -> Corpus:
    """The tables' stories. `claps` holds `count_column`, where another count is named."""
    count = count_column or "claps"
    dropped = Dropped(name_rows=True)
    files = [_import_table(open_table(path, also=[count]), count, dropped) for path in paths]
    stories = keep_english(distinct_stories(files, dropped), dropped)
    if len(stories) < FEWEST_STORIES:
        losses = ", ".join(f"{rows:,} {reason}" for (_, reason), rows in dropped.counts.items())
        raise InputError(
            f"Found {len(stories)} usable stories{f' (rows dropped: {losses})' if losses else ''}. "
            f"A useful model needs at least {FEWEST_STORIES}: add "
            f"{FEWEST_STORIES - len(stories)} more rows, each with a title or text and its {count}."
        )
    if stories.claps.nunique() == 1:
        raise InputError(f"Every story has the same {count}, so there is nothing to learn.")
    stories = rank_in_cohorts(stories.assign(cohort=name_pooled_cohorts(stories)))
    return finish(_split(stories), dropped, {str(path): pooch.file_hash(path) for path in paths})


def _import_table(table: Table, count: str, dropped: Dropped) -> pd.DataFrame:
    table.require("title", "text")
    table.require(count)
    if not table:
        raise InputError(f"{table.name}: The table has a header and no rows.")
    dropped.notes += [f"{table.name}: {note}" for note in table.notes]
    cells = pd.DataFrame(_columns(table, count), table.row_numbers)
    source = Source(table.name, {name: name for name in cells.columns}, whole_archive=True)
    stories = import_rows(cells, source, table.name, dropped)
    stated = pd.Series(table.placements(), table.row_numbers, dtype="boolean")[stories.index]
    placement = stated.fillna(stories.in_publication)
    return stories.assign(in_publication=placement)


def _columns(table: Table, count: str) -> dict[str, list[str]]:
    """The table as the importer takes it, with each text read as the server reads a draft's."""
    texts = list(_measured_texts(table))
    images = table.counts("images") if table.has("images") else [text.images for text in texts]
    columns = {
        "title": table.texts("title"),
        "body": ["\n".join(block.text for block in text.blocks) for text in texts],
        "url": table.texts("url"),
        "writer": table.texts("author"),
        "date": [day.isoformat() if day else "" for day in table.dates("date")],
        "claps": _as_text(table.counts(count)),
        "minutes": _as_text(table.numbers("minutes")),
        "images": _as_text(images),
        "headings": _as_text(text.headings for text in texts),
        "links": _as_text(text.links for text in texts),
    }
    # A blank in these says "none", so a column that is not there must stay away.
    return columns | {
        name: table.texts(name) for name in ("subtitle", "publication") if table.has(name)
    }


def _measured_texts(table: Table) -> Iterator[Measurements]:
    for row, text in zip(table.row_numbers, table.texts("text"), strict=True):
        try:
            yield measure(Draft(body=text))
        except InputError as error:
            raise InputError(f"{table.name}: Row {row}: {error}", error.code) from None


def _as_text(numbers: Iterable[float | None]) -> list[str]:
    return ["" if number is None else f"{number:f}" for number in numbers]


def _split(stories: pd.DataFrame) -> pd.DataFrame:
    """By writer, unless there are too few writers to fill every split and fold fairly."""
    by_writer = assign_splits(stories, stories.writer)
    shares = by_writer.split.value_counts(normalize=True).reindex(["validation", "test"])
    if shares.between(0.1, 0.22).all() and by_writer.fold.nunique() == FOLDS:
        return by_writer
    return assign_splits(stories, stories.id)
