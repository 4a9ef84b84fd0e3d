"""Ghost's export: its database's tables in one JSON file. Only the posts are looked at."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any

from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.drafts.web_page import read_post
from viral_or_nah.inputs.files import parse_json, reading

_START = re.compile(r'\s*+\{\s*+"(?:db|meta|data)"')
# Words in either of the formats that Ghost's editors have had.
_EDITOR_TEXT = re.compile(r'"text":\s*+"[^"]|\[0,\s*+\[\],\s*+0,\s*+"[^"]')


def is_export(text: str) -> bool:
    return bool(_START.match(text)) and '"posts"' in text


def read_export(source: str, text: str) -> Iterator[Reading]:
    export: Any = parse_json(text)
    with reading("an export of Ghost's"):
        tables = export.get("db", [export])[0]["data"]
        metas = {meta.get("post_id"): meta for meta in tables.get("posts_meta") or ()}
        for number, post in enumerate(tables["posts"], start=1):
            yield _read(f"{source} post {number}", post, metas.get(post.get("id"), {}))


def _read(source: str, post: dict[str, Any], meta: dict[str, Any]) -> Reading:
    title, html = post.get("title") or "", post.get("html") or escape(post.get("plaintext") or "")
    if post.get("type") == "page":
        return Note(source, f'"{title:.80}" was left out: it is a page, not a post.')
    if not html and _EDITOR_TEXT.search(f"{post.get('lexical')} {post.get('mobiledoc')}"):
        problem = "is only in the format of Ghost's editor. Open it there and paste it."
        return Failure(source=source, message=f'"{title:.80}" {problem}')
    fields = {
        "title": "" if title == "(Untitled)" else title,
        "subtitle": post.get("custom_excerpt"),
        "cover": {"src": post.get("feature_image"), "alt": meta.get("feature_image_alt")},
    }
    return read_post(source, fields, html, post.get("status") in ("published", "sent"))
