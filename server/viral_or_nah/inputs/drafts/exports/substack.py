"""Substack's export: titles in `posts.csv`, and each post's body in `posts/ID.SLUG.html`."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePath

from viral_or_nah.inputs.drafts.outcomes import Note, Reading
from viral_or_nah.inputs.drafts.web_page import read_post
from viral_or_nah.inputs.files import decode
from viral_or_nah.inputs.tables.table import read_table

_COLUMNS = ("id", "title", "subtitle", "is_published", "type")
_POST = re.compile(r"(.*/|)posts/(\d++\.[^/]*)\.html")
_SUBSCRIBERS = re.compile(
    r"(?:^|/)(?:email_list[^/]*|posts/\d++\.(?:[^/]*\.)?(?:delivers|opens|clicks))\.csv$"
)


def private_among(names: Collection[str]) -> set[str]:
    """The lists of subscribers' addresses, which are never opened."""
    return set(filter(_SUBSCRIBERS.search, names))


def index_of(name: str) -> str:
    """Where the title would be, if this file were a post."""
    post = _POST.fullmatch(name)
    return f"{post[1]}posts.csv" if post else ""


class Index:
    def __init__(self, source: str, data: bytes) -> None:
        table = read_table(source, data, also=["is_published"])
        table.require("id")
        rows = zip(*map(table.texts, _COLUMNS), strict=True)
        self._source = source
        self._unread = {row[0]: dict(zip(_COLUMNS, row, strict=True)) for row in rows}

    def read_post(self, source: str, data: bytes) -> Iterator[Reading]:
        yield _read(source, self._unread.pop(PurePath(source).stem, {}), decode(data))

    def read_rest(self) -> Iterator[Reading]:
        """The posts that have a title and no file."""
        for post_id, fields in self._unread.items():
            if fields["title"]:
                yield _read(f"{self._source} post {post_id}", fields, "")


def _read(source: str, fields: dict[str, str], html: str) -> Reading:
    if (kind := fields.get("type", "").lower()) in ("page", "thread"):
        return Note(source, f'"{fields["title"]:.80}" was left out: it is a {kind}, not a post.')
    return read_post(source, fields, html, fields.get("is_published", "").lower() == "true")
