"""Tell a writer's table from Medium's export, and join its stories to their text there."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from textwrap import shorten

from viral_or_nah.core.display import counted
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.outcomes import Reading, SourcedDraft
from viral_or_nah.jobs.statistics.stories import PublishedStory

_MOST_NAMED = 20
# From the likeliest kind to the least. A story of the export has its date or "draft_" in front.
_TABLE_NAMES = (
    r".*\.(?:csv|tsv|xlsx?|ods|numbers|parquet|jsonl|ndjson)",
    r".*\.(?:txt|text|json|tab|psv)",
    r"(?!\d{4}-\d\d-\d\d_|draft_).*\.html?",
)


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
