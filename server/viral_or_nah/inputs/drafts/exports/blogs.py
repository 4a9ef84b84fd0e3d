"""The posts that Ghost, WordPress and Substack export: each a body in HTML, and a few fields."""

import re
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import PurePath
from typing import Any
from xml.etree import ElementTree

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_XML_TAGS
from viral_or_nah.inputs.drafts.markdown import Fields, with_fields
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.drafts.web_page import to_body
from viral_or_nah.inputs.files import decode, parse_json, reading
from viral_or_nah.inputs.rich_text.page import parse_page
from viral_or_nah.inputs.tables.table import read_table

GHOST_START = re.compile(r'\s*+\{\s*+(?="(?:db|meta|data)")[\s\S]*?"posts"')
# Words in either of the formats that Ghost's editors have had.
_EDITOR_TEXT = re.compile(r'"text":\s*+"[^"]|\[0,\s*+\[\],\s*+0,\s*+"[^"]')
_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
_FEED = re.compile(r"(?:\s++|<\?[^<>]*+>|<!--(?:[^-]|-(?!->))*+-->)*+<rss\b")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")  # but WordPress passes them on
_SUBSTACK_POST = re.compile(r"(.*/|)posts/(\d++\.[^/]*)\.html")
SUBSCRIBERS = re.compile(
    r"(?:^|/)(?:email_list[^/]*|posts/\d++\.(?:[^/]*\.)?(?:delivers|opens|clicks))\.csv$"
)
"""Substack's lists of their addresses, which are never opened."""


def read_ghost(source: str, text: str) -> Iterator[Reading]:
    """Its database's tables, in one JSON file."""
    export: Any = parse_json(text)
    with reading("an export of Ghost's"):
        tables = export.get("db", [export])[0]["data"]
        metas = tables.get("posts_meta") or ()
        alts = {meta.get("post_id"): meta.get("feature_image_alt") for meta in metas}
        for number, post in enumerate(tables["posts"], start=1):
            name = f"{source} post {number}"
            html = post.get("html") or escape(post.get("plaintext") or "")
            fields = {
                "title": (post.get("title") or "").replace("(Untitled)", ""),
                "subtitle": post.get("custom_excerpt"),
                "cover": {"src": post.get("feature_image"), "alt": alts.get(post.get("id"))},
                "type": post.get("type"),
            }
            if not html and _EDITOR_TEXT.search(f"{post.get('lexical')} {post.get('mobiledoc')}"):
                problem = "is only in the format of Ghost's editor. Open it there and paste it."
                yield Failure(source=name, message=f'"{fields["title"]:.80}" {problem}')
            else:
                yield _post(name, fields, html, post.get("status") in ("published", "sent"))


def read_wordpress(source: str, text: str) -> Iterator[Reading]:
    """An RSS feed, with every post, page and attachment as an item."""
    number, others = 0, Counter[str]()
    for item in _parse_feed(text).findall("channel/item"):
        # WordPress's namespace changes with its version.
        kind, status = (item.findtext(f"{{*}}{tag}", "").strip() for tag in ("post_type", "status"))
        html = item.findtext(_CONTENT) or item.findtext("description", "")
        if kind not in ("post", ""):
            others[kind] += bool(html) and kind != "attachment"
            continue
        number += 1
        excerpts = (each.text for each in item.findall("{*}encoded") if each.tag != _CONTENT)
        keys = [key.text for key in item.findall("{*}postmeta/{*}meta_key")]
        cover = "featured.jpg" if "_thumbnail_id" in keys else ""
        fields = {"title": item.findtext("title"), "subtitle": next(excerpts, ""), "cover": cover}
        if status not in ("trash", "auto-draft"):
            yield _post(f"{source} post {number}", fields, html, status in ("publish", ""))
    if listed := ", ".join(f"{kind} ({count:,})" for kind, count in others.items() if count):
        yield Note(source, f"Left out, as they are not posts: {listed:.200}.")


def _parse_feed(text: str) -> ElementTree.Element:
    # With nothing else let in before <rss>, no entity can be declared, and so none expanded.
    if not _FEED.match(text):
        raise InputError("This XML is not read: it is neither WordPress's export nor an RSS feed.")
    if text.count("<") > MAX_XML_TAGS:
        raise TooLargeError(f"The XML has more than {MAX_XML_TAGS:,} tags, which is the limit.")
    try:
        return ElementTree.fromstring(_NOT_IN_XML.sub("", text).lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"This export is damaged or cut short: {error}.") from None


def index_of(name: str) -> str:
    """Where the title would be, if this file were one of Substack's posts."""
    post = _SUBSTACK_POST.fullmatch(name)
    return f"{post[1]}posts.csv" if post else ""


class SubstackIndex:
    """The titles are in `posts.csv`, and each body is in `posts/ID.SLUG.html`."""

    def __init__(self, source: str, data: bytes) -> None:
        table = read_table(source, data, also=["is_published"])
        table.require("id")
        columns = ("id", "title", "subtitle", "is_published", "type")
        rows = zip(*map(table.texts, columns), strict=True)
        self._source = source
        self._unread = {row[0]: dict(zip(columns, row, strict=True)) for row in rows}

    def read_post(self, source: str, data: bytes, post_id: str = "") -> Iterator[Reading]:
        fields = self._unread.pop(post_id or PurePath(source).stem, {})
        yield _post(source, fields, decode(data), fields.get("is_published", "").lower() == "true")

    def read_rest(self) -> Iterator[Reading]:
        """The posts that have a title and no file."""
        for post_id in [post_id for post_id, fields in self._unread.items() if fields["title"]]:
            yield from self.read_post(f"{self._source} post {post_id}", b"", post_id)


def _post(source: str, fields: Fields, html: str, is_published: bool) -> Reading:
    """`fields` have the names that front matter would give them."""
    if (kind := str(fields.get("type")).lower()) in ("page", "thread"):
        return Note(source, f'"{fields["title"]:.80}" was left out: it is a {kind}, not a post.')
    try:
        story = with_fields(fields, to_body(parse_page(html)))
        return story.found_in(source, "story" if is_published else "draft")
    except InputError as error:
        return Failure(source=source, message=str(error))
