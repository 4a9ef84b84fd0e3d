"""Measure stories with the server's own code, as if each were a draft."""

from dataclasses import replace
from typing import Any

import pandas as pd

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah_training.corpus.bodies import PARAGRAPH_BREAK

_READ = ["title", "subtitle", "body", "in_publication", "minutes", "images", "headings", "links"]


def story_measurements(stories: pd.DataFrame) -> list[Measurements]:
    """In row order. What a source did not record stays unknown."""
    known = stories[_READ].astype(object).where(stories[_READ].notna(), None)
    return [_measure_story(story) for story in known.itertuples()]


def _measure_story(story: Any) -> Measurements:
    paragraphs = story.body.split(PARAGRAPH_BREAK) if story.body else []
    draft = Draft(
        title=story.title,
        blocks=tuple(Block(type="paragraph", text=text) for text in paragraphs),
    )
    return replace(
        measure(draft),
        subtitle=story.subtitle,
        planned_minutes=None if paragraphs else story.minutes,
        in_publication=story.in_publication,
        images=_count(story.images),
        headings=_count(story.headings),
        links=_count(story.links),
    )


def _count(value: float | None) -> int | None:
    return None if value is None else int(value)
