"""Substack's export: titles in `posts.csv`, and each post's body in `posts/ID.SLUG.html`."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePath

from viral_or_nah.inputs.drafts.exports.post import read_post
from viral_or_nah.inputs.drafts.front_matter import Fields
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.tables import read_table

_POST = re.compile(r"(.*/|)posts/(\d++\.[^/]*)\.html")
_SUBSCRIBERS = re.compile(
    r"(?:^|/)(?:email_list[^/]*|posts/\d++\.(?:[^/]*\.)?(?:delivers|opens|clicks))\.csv$"
)


def private_among(names: Collection[str]) -> set[str]:
    """The lists of subscribers' addresses, which are never opened."""
    return set(filter(_SUBSCRIBERS.search, names))


def index_of(name: str) -> str | None:
    """Where the title would be, if this file were a post."""
    post = _POST.fullmatch(name)
    return f"{post[1]}posts.csv" if post else None


class Index:
    def __init__(self, source: str, data: bytes) -> None:
        table = read_table(source, data, also=["is_published"])
        table.require("id")
        columns = map(table.texts, ("id", "title", "subtitle", "is_published"))
        self._source = source
        self._unread: dict[str, Fields] = {
            post_id: {"title": title, "subtitle": subtitle, "ispublished": published.lower()}
            for post_id, title, subtitle, published in zip(*columns, strict=True)
        }

    def read_post(self, source: str, data: bytes) -> Iterator[Reading]:
        post_id = PurePath(source).stem
        yield _read(source, self._unread.pop(post_id, {}), decode(data))

    def read_rest(self) -> Iterator[Reading]:
        """The posts that have a title and no file."""
        for post_id, fields in self._unread.items():
            if fields["title"]:
                yield _read(f"{self._source} post {post_id}", fields, "")


def _read(source: str, fields: Fields, html: str) -> Reading:
    return read_post(source, fields, html, is_published=fields.get("ispublished") == "true")
