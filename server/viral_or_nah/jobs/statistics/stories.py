"""The stories of a writer's table, joined to their text in Medium's export."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePath
from textwrap import shorten
from typing import get_args

from viral_or_nah.core.display import counted
from viral_or_nah.core.document.tokens import normalise, tokenise
from viral_or_nah.core.draft import Draft, parse_draft
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES
from viral_or_nah.inputs.drafts.exports.medium import find_post_id
from viral_or_nah.inputs.drafts.outcomes import Reading, SourcedDraft
from viral_or_nah.inputs.tables import cells
from viral_or_nah.inputs.tables.columns import simplify
from viral_or_nah.inputs.tables.rows import total_note
from viral_or_nah.inputs.tables.table import Table
from viral_or_nah.jobs.statistics.records import Measure

_MEASURES: tuple[Measure, ...] = get_args(Measure)
_REPLY = re.compile(r"response|reply|comment|antwort|kommentar|reponse|r[ei]sp(?:ue|o)sta")
_MOST_NAMED = 20
# From the likeliest kind to the least. A story of the export has its date or "draft_" in front.
_TABLE_NAMES = (
    r".*\.(?:csv|tsv|xlsx?|ods|numbers|parquet|jsonl|ndjson)",
    r".*\.(?:txt|text|json|tab|psv)",
    r"(?!\d{4}-\d\d-\d\d_|draft_).*\.html?",
)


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


def the_table(names: Sequence[str]) -> int:
    for pattern in _TABLE_NAMES:
        found = [name for name in names if re.fullmatch(pattern, PurePath(name).name, re.I)]
        if found[1:]:
            raise InputError(f"Give one table of statistics at a time: {found[0]} or {found[1]}.")
        if found:
            return names.index(found[0])
    raise InputError(
        "Give a table of your stories with their claps, views or reads, or the text of your stats "
        "page. Medium's export has none of these."
    )


def read_stories(table: Table, notes: list[str]) -> tuple[Measure, list[PublishedStory]]:
    """Only the count that they are ranked by has to be readable. The rest gets a note."""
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


def join(
    stories: Sequence[PublishedStory], export: Sequence[Reading], notes: list[str]
) -> list[PublishedStory]:
    notes += [f"{it.source}: {it.message}" for it in export if not isinstance(it, SourcedDraft)]
    documents = [each for each in export if isinstance(each, SourcedDraft)]
    if not documents:
        raise InputError(notes[-1])
    by_id = {document.post_id: document for document in documents if document.post_id}
    by_title = defaultdict(list)
    for each in documents:  # Medium lists a story under a title that need not be its heading
        titles = (each.draft.title, each.listed_title, f"{each.draft.title} {each.draft.subtitle}")
        for key in filter(None, set(map(_key, titles))):
            by_title[key].append(each)
    joined, unmatched = [], []
    for story in stories:
        document = by_id.get(story.post_id or "") or _find(story, by_title)
        if document is None:
            unmatched.append(story)
            joined.append(story)
        elif document.kind != "reply":
            title, day = document.draft.title or story.title, story.published or document.published
            joined.append(replace(story, title=title, published=day, exported=document.draft))
    found = len(stories) - len(unmatched)
    notes.append(f"{found:,} of {counted(len(stories), 'row')} matched a story in the export.")
    if unmatched:
        others = f", and {len(unmatched[_MOST_NAMED:]):,} more" if unmatched[_MOST_NAMED:] else ""
        notes.append(f"No match for {', '.join(map(_name, unmatched[:_MOST_NAMED]))}{others}.")
    if replies := len(stories) - len(joined):
        notes.append(f"{counted(replies, 'reply', 'replies')} among them did not count.")
    if not joined:
        raise InputError("The table holds only replies, and no stories.")
    return joined


def _find(story: PublishedStory, by_title: Mapping[str, list[SourcedDraft]]) -> SourcedDraft | None:
    """Of several with its title, the one that was published, and on its day. Else none."""
    key = _key(story.title)
    found = by_title.get(key, [])
    if key and not found and story.title.endswith(("…", "...")):
        starting = (each for title in by_title if title.startswith(key) for each in by_title[title])
        found = list({each.source: each for each in starting}.values())
    if len(found) > 1:
        found = [each for each in found if each.kind != "draft"]
    if len(found) > 1 and (day := story.published):
        found = [each for each in found if each.published and abs(each.published - day).days <= 1]
    return found[0] if len(found) == 1 else None


def _key(title: str) -> str:
    return "".join(filter(str.isalnum, tokenise(title)))


def _name(story: PublishedStory) -> str:
    title = shorten(story.title, 100, placeholder="…")
    return f"row {story.row} (“{title}”)" if title else f"row {story.row}"
