"""The stories of a statistics table. Only the count that they are ranked by has to be readable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import get_args

from viral_or_nah.core.display import counted
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft, parse_draft
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES
from viral_or_nah.inputs.drafts.exports.medium import find_post_id
from viral_or_nah.inputs.tables import cells
from viral_or_nah.inputs.tables.columns import simplify
from viral_or_nah.inputs.tables.rows import total_note
from viral_or_nah.inputs.tables.table import Table
from viral_or_nah.jobs.statistics.records import ColumnRead, Meaning, Measure

_MEASURES: tuple[Measure, ...] = get_args(Measure)
_REPLY = re.compile(r"response|reply|comment|antwort|kommentar|reponse|r[ei]sp(?:ue|o)sta")


@dataclass(frozen=True)
class PublishedStory:
    row: int
    counts: Mapping[Measure, float]
    """Those that are known."""
    title: str = ""
    post_id: str | None = None
    published: date | None = None
    minutes: float | None = None
    in_publication: bool | None = None
    publication: str = ""
    topics: tuple[str, ...] = ()
    boosted: bool = False
    exported: Draft | None = None


def read_stories(table: Table, notes: list[str]) -> tuple[Measure, list[PublishedStory]]:
    """What was counted, and the stories. Whatever is left out is added to `notes`."""
    if len(table) > MAX_FILES:
        raise TooLargeError(f"{table.name}: The limit for a history is {MAX_FILES:,} stories.")
    table.require(*_MEASURES)
    measure = next((each for each in _MEASURES if set(table.counts(each)) - {None}), None)
    if not measure:
        raise InputError(f"{table.name}: No row has any claps, views or reads.")
    notes += table.notes
    rows = list(zip(_rows(table.forgiving(notes)), _are_replies(table.forgiving([])), strict=True))
    if replies := sum(is_reply for _, is_reply in rows):
        notes.append(f"{counted(replies, 'reply', 'replies')} did not count.")
    stories = [story for story, is_reply in rows if not is_reply]
    if blank := [str(story.row) for story in stories if measure not in story.counts]:
        which = f"{'Rows' if blank[1:] else 'Row'} {', '.join(blank)}"
        notes.append(f"{which} had a blank for {measure}, so did not count.")
    stories = [story for story in _distinct(stories, notes) if measure in story.counts]
    if not stories:
        raise InputError(f"{table.name}: It holds only replies, and no stories.")
    if _sums_up(stories[-1], stories[:-1], measure):
        notes.append(total_note(stories.pop().row))
    return measure, stories


def columns_of(table: Table) -> tuple[ColumnRead, ...]:
    meanings = {name: each for each in get_args(Meaning)[::-1] for name in table.names(each)[:1]}
    names = dict.fromkeys(filter(None, table.header))
    return tuple(ColumnRead(name=name, meaning=meanings.get(name)) for name in names)


def drafts_of(stories: Sequence[PublishedStory], table: Table) -> Iterator[Draft]:
    """One at a time, since a table's texts may be many."""
    texts = (table.values(column, cells.parse_text) for column in ("subtitle", "text"))
    by_row = {story.row: story for story in stories}
    for row, subtitle, text in zip(table.row_numbers, *texts, strict=True):
        if not (story := by_row.get(row)):
            continue
        fields = {"title": story.title, "in_publication": story.in_publication}
        if story.title and normalise(text[: len(story.title)]) == normalise(story.title):
            text = text[len(story.title) :]  # scrapers keep the title in the text
        rest = story.exported or {"subtitle": subtitle, "body": text, "minutes": story.minutes}
        try:
            yield parse_draft(dict(rest) | fields)
        except InputError as error:
            raise InputError(f"{table.name}: Row {row}: {error}", error.code) from None


def _rows(table: Table) -> Iterator[PublishedStory]:
    addresses = zip(table.texts("url"), table.texts("id"), strict=True)
    return map(
        PublishedStory,
        table.row_numbers,
        map(_known, zip(*map(table.counts, _MEASURES), strict=True)),
        table.texts("title"),
        (find_post_id(url) or find_post_id(alone) for url, alone in addresses),
        table.dates("date"),
        table.numbers("minutes"),
        table.placements(),
        list(table.values("publication", cells.parse_publication_name)),
        list(table.values("topics", cells.parse_names)),
        list(table.values("boosted", cells.parse_happened)),
    )


def _known(counts: Sequence[float | None]) -> dict[Measure, float]:
    known = {name: n for name, n in zip(_MEASURES, counts, strict=True) if n is not None}
    if known.get("presentations") == 0 and known.get("views"):
        del known["presentations"]  # Medium counts them from 2025, and tools write 0 for before
    return known


def _are_replies(table: Table) -> Iterator[bool]:
    flags = table.values("is_reply", cells.parse_flag)
    for kind, flag, parent in zip(table.texts("type"), flags, table.texts("reply_to"), strict=True):
        yield bool(_REPLY.fullmatch(simplify(kind)) or flag or not cells.is_blank(parent))


def _distinct(stories: Sequence[PublishedStory], notes: list[str]) -> Iterator[PublishedStory]:
    first_rows: dict[object, int] = {}
    for story in stories:
        same = (story.title, story.post_id, story.published, *story.counts.items())
        first = first_rows.setdefault(same, story.row)
        if first != story.row and (story.title or story.post_id):
            notes.append(f"Row {story.row} was left out: it repeats row {first}.")
        else:
            yield story


def _sums_up(last: PublishedStory, others: Sequence[PublishedStory], measure: Measure) -> bool:
    """A closing total with no name, or one in a language that is not known here."""
    counts = [story.counts[measure] for story in others if story.counts[measure]]
    is_nameless = len(last.title.split()) <= 2 and not (last.published or last.post_id)
    return is_nameless and len(counts) > 2 and last.counts[measure] == sum(counts) > 50
