"""Read the original's corpus, `articles.csv`."""

from dataclasses import dataclass
from pathlib import Path

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.table import open_table
from viral_or_nah_training.progress import Progress

MIN_STORIES = 20


@dataclass(frozen=True)
class Story:
    text: str
    claps: float


def read_stories(path: Path, progress: Progress) -> list[Story]:
    """Every row with text and claps, repeats included."""
    table = open_table(path)
    table.require("text")
    table.require("claps")
    rows = zip(map(normalise, table.texts("text")), table.counts("claps"), strict=True)
    stories = [Story(text, claps) for text, claps in rows if text and claps is not None]
    for note in table.notes:
        progress(note)
    if incomplete := len(table) - len(stories):
        progress(f"Rows left out for blank text or claps: {incomplete:,}")
    if (distinct := len(without_repeats(stories))) < MIN_STORIES:
        raise InputError(
            f"{table.name} has {distinct} different stories with text and claps, "
            f"and this study needs {MIN_STORIES}."
        )
    return stories


def without_repeats(stories: list[Story]) -> list[Story]:
    """One row for each text. Links cannot tell: every repeat has a link of its own."""
    return list({story.text: story for story in stories}.values())
