"""How a source of stories is described."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import pandas as pd

Quirk = Callable[[pd.DataFrame], pd.DataFrame]


@dataclass(frozen=True)
class Source:
    name: str
    """Its files in the registry are `name.*` or `name/*`."""
    columns: Mapping[str, str]
    """Our name for each column to read, and the file's: its number, if there is no header."""
    quirks: tuple[Quirk, ...] = ()
    has_header: bool = True
    date_format: str = "%Y-%m-%d"
    unripe_days: int = 0
    """How many of a file's last days were scraped before their stories had collected claps."""
    periods: tuple[Literal["W-WED", "M", "Q", "Y"], ...] = ()
    """A cohort's span of time, then a longer one for the stories left in cohorts too small.

    With none, the file has too few stories to part, and each is ranked among its nearest in date.
    """
    by_publication: bool = False
    """The files are archives of publications, each a cohort of its own."""
    general_interest: bool = False
    search_file: bool = False
    whole_archive: bool = False
