"""WordPress's export: an RSS feed with every post, page and attachment as an item."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_XML_TAGS
from viral_or_nah.inputs.drafts.outcomes import Note, Reading
from viral_or_nah.inputs.drafts.web_page import read_post

_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
_NOT_NOTED = ("post", "", "attachment")
_FEED = re.compile(r"(?:\s++|<\?[^<>]*+>|<!--(?:[^-]|-(?!->))*+-->)*+<rss\b")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")  # but WordPress passes them on


def read_export(source: str, text: str) -> Iterator[Reading]:
    items = _parse(text).findall("channel/item")
    posts = [item for item in items if _field(item, "post_type") in ("post", "")]
    for number, post in enumerate(posts, start=1):
        status = _field(post, "status")
        if status in ("trash", "auto-draft"):
            continue
        excerpts = (each.text for each in post.findall("{*}encoded") if each.tag != _CONTENT)
        has_cover = any(
            key.text == "_thumbnail_id" for key in post.findall("{*}postmeta/{*}meta_key")
        )
        fields = {
            "title": post.findtext("title"),
            "subtitle": next(excerpts, ""),
            "cover": "featured.jpg" if has_cover else "",
        }
        html = post.findtext(_CONTENT) or post.findtext("description") or ""
        yield read_post(f"{source} post {number}", fields, html, status in ("publish", ""))
    kinds = Counter(_field(item, "post_type") for item in items if item.findtext(_CONTENT))
    if others := [f"{kind} ({kinds[kind]:,})" for kind in kinds if kind not in _NOT_NOTED]:
        yield Note(source, f"Left out, as they are not posts: {', '.join(others):.200}.")


def _parse(text: str) -> ElementTree.Element:
    # With nothing else let in before <rss>, no entity can be declared, and so none expanded.
    if not _FEED.match(text):
        raise InputError("This XML is not read: it is neither WordPress's export nor an RSS feed.")
    if text.count("<") > MAX_XML_TAGS:
        raise TooLargeError(f"The XML has more than {MAX_XML_TAGS:,} tags, which is the limit.")
    try:
        return ElementTree.fromstring(_NOT_IN_XML.sub("", text).lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"This export is damaged or cut short: {error}.") from None


def _field(item: ElementTree.Element, name: str) -> str:
    """WordPress's namespace changes with its version."""
    return (item.findtext(f"{{*}}{name}") or "").strip()
