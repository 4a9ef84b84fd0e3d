"""Read UCI's Online News Popularity table (Fernandes, Vinagre, Cortez and Sernadela, 2015)."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.cells import is_blank
from viral_or_nah.inputs.tables.table import Table, open_table
from viral_or_nah_training.progress import Progress

_CHANNELS = ("lifestyle", "entertainment", "bus", "socmed", "tech", "world")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SUMMARIES = ("min", "max", "avg")

CHANNELS = tuple(f"data_channel_is_{channel}" for channel in _CHANNELS)
SELF_REFERENCES = (
    "self_reference_min_shares",
    "self_reference_max_shares",
    "self_reference_avg_sharess",  # So spelled in the original.
)
# Made from Mashable's earlier articles, so no draft has them.
HISTORY = (
    *(f"kw_{keyword}_{shares}" for shares in _SUMMARIES for keyword in _SUMMARIES),
    *SELF_REFERENCES,
    *(f"LDA_0{topic}" for topic in range(5)),
)
PREDICTORS = (
    "n_tokens_title",
    "n_tokens_content",
    "n_unique_tokens",
    "n_non_stop_words",
    "n_non_stop_unique_tokens",
    "num_hrefs",
    "num_self_hrefs",
    "num_imgs",
    "num_videos",
    "average_token_length",
    "num_keywords",
    *CHANNELS,
    *HISTORY,
    *(f"weekday_is_{day}" for day in _WEEKDAYS),
    "is_weekend",
    "global_subjectivity",
    "global_sentiment_polarity",
    *(f"global_rate_{sign}_words" for sign in ("positive", "negative")),
    *(f"rate_{sign}_words" for sign in ("positive", "negative")),
    *(f"{summary}_{sign}_polarity" for sign in ("positive", "negative") for summary in _SUMMARIES),
    "title_subjectivity",
    "title_sentiment_polarity",
    "abs_title_subjectivity",
    "abs_title_sentiment_polarity",
)


@dataclass(frozen=True)
class News:
    articles: pd.DataFrame
    incomplete_rows: int
    """Left out for a blank cell."""


def read_news(path: Path, columns: Sequence[str], min_articles: int, progress: Progress) -> News:
    """The given columns and `shares`, for the articles that have them all."""
    needed = [*columns, "shares"]
    table = open_table(path, also=needed)
    if missing := [column for column in needed if not table.has(column)]:
        named = ", ".join(missing[:5]) + (f" or {len(missing) - 5} more" if missing[5:] else "")
        raise InputError(
            f"{table.name} has no column {named}. This study reads UCI's OnlineNewsPopularity.csv."
        )
    for note in table.notes:
        progress(note)
    every_row = _numbers(table, columns).assign(shares=np.array(table.counts("shares"), float))
    articles = every_row.dropna(ignore_index=True)
    if len(articles) < min_articles:
        blanks = every_row.isna().sum()
        raise InputError(
            f"{table.name} has {len(articles):,} complete rows, "
            f"and this study needs {min_articles:,}."
            + (f" {blanks.idxmax()} is blank in {blanks.max():,} rows." if blanks.any() else "")
        )
    return News(articles, incomplete_rows=len(every_row) - len(articles))


def _numbers(table: Table, columns: Sequence[str]) -> pd.DataFrame:
    """Unlike a writer's counts these are signed, and "4.875" is always a fraction."""
    cells = pd.DataFrame({column: table.texts(column) for column in columns}, dtype=str)
    cells.index = pd.Index(table.row_numbers)
    if not any(cells[column].str.contains(".", regex=False).any() for column in columns):
        cells = cells.apply(lambda column: column.str.replace(",", "."))  # Decimal commas.
    numbers: pd.DataFrame = cells.apply(pd.to_numeric, errors="coerce").astype(float)
    for column in columns:
        for row, cell in cells[column][~np.isfinite(numbers[column])].items():
            if not is_blank(cell):
                raise InputError(
                    f'{table.name}: Column "{column}", row {row}: "{cell:.40}" is not a plain '
                    "number, such as -1234.5."
                )
    return numbers
