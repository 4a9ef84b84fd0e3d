"""Ghost's export: its database's tables in one JSON file. Only the posts are looked at."""

import re
from collections.abc import Iterator
from html import escape

from pydantic import ValidationError

from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.drafts.web_page import read_post
from viral_or_nah.inputs.files.decoding import parse_json

_START = re.compile(r'\s*+\{\s*+"(?:db|meta|data)"')
# Words in either of the formats that Ghost's editors have had.
_EDITOR_TEXT = re.compile(r'"text":\s*+"[^"]|\[0,\s*+\[\],\s*+0,\s*+"[^"]')


class _Post(UserRecord):
    id: str | int = ""
    title: Text = ""
    custom_excerpt: Text = ""
    feature_image: Text = ""
    html: Text = ""
    plaintext: Text = ""
    lexical: str = ""
    mobiledoc: str = ""
    type: str = "post"
    status: str = "draft"


class _Meta(UserRecord):
    post_id: str | int = ""
    feature_image_alt: Text = ""


class _Tables(UserRecord):
    posts: list[_Post]
    posts_meta: tuple[_Meta, ...] = ()


def is_export(text: str) -> bool:
    return bool(_START.match(text)) and '"posts"' in text


def read_export(source: str, text: str) -> Iterator[Reading]:
    tables = _tables(parse_json(text))
    alts = {meta.post_id: meta.feature_image_alt for meta in tables.posts_meta}
    for number, post in enumerate(tables.posts, start=1):
        name = f"{source} post {number}"
        html = post.html or escape(post.plaintext)
        if post.type == "page":
            yield Note(name, f'"{post.title:.80}" was left out: it is a page, not a post.')
        elif not html and _EDITOR_TEXT.search(post.lexical + post.mobiledoc):
            problem = "is only in the format of Ghost's editor. Open it there and paste it."
            yield Failure(source=name, message=f'"{post.title:.80}" {problem}')
        else:
            fields = {
                "title": "" if post.title == "(Untitled)" else post.title,
                "subtitle": post.custom_excerpt,
                "cover": {"src": post.feature_image, "alt": alts.get(post.id)},
            }
            yield read_post(name, fields, html, post.status in ("published", "sent"))


def _tables(export: object) -> _Tables:
    match export:
        case {"db": [{"data": tables}, *_]} | {"data": tables}:
            try:
                return _Tables.model_validate(tables)
            except ValidationError:
                pass
    raise InputError("This looks like Ghost's export, but it has no posts that can be read.")
