"""A story as HTML that is safe to show, and that Medium's editor takes from the clipboard."""

import re
from html import escape

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import (
    EMBEDS,
    HEADINGS,
    NOT_STORY,
    check_depth,
    parse_html,
    tags,
)
from viral_or_nah.core.document.markdown import to_html
from viral_or_nah.core.record import Record

_KEPT = HEADINGS | tags(
    "b blockquote code del div em figcaption figure i li ol p pre strong sub sup table tbody td th "
    "thead tr ul"
)
_WEB_ADDRESS = re.compile("https?://", re.IGNORECASE)


class RichText(Record):
    html: str
    missing_images: int
    """Pictures with no web address cannot travel. A line in square brackets keeps the place."""


def to_rich_text(title: str, subtitle: str, body: str) -> RichText:
    writer = _Writer()
    headline = {"h1": title.strip(), "h2": subtitle.strip()}
    html = "".join(f"<{tag}>{escape(text)}</{tag}>\n" for tag, text in headline.items() if text)
    if root := parse_html(to_html(body)).body:
        html += writer.write(root, depth=0)
    return RichText(html=html, missing_images=writer.missing_images)


class _Writer:
    """It writes every tag anew, so nothing that it does not know can pass."""

    def __init__(self) -> None:
        self.missing_images = 0

    def write(self, node: LexborNode, depth: int) -> str:
        check_depth(depth)
        tag = node.tag or ""
        if tag == "-text":
            return escape(node.text_content or "", quote=False)
        if tag in NOT_STORY or tag.startswith("-"):
            return ""
        if tag in ("br", "hr"):
            return f"<{tag}>"
        attributes = node.attributes
        address = escape(attributes.get("href") or attributes.get("src") or "")
        if tag == "img":
            return self._image(address, escape(attributes.get("alt") or ""))
        if tag in EMBEDS:  # on a line of its own, Medium can make an address into an embed again
            return (
                f'<p><a href="{address}">{address}</a></p>' if _WEB_ADDRESS.match(address) else ""
            )
        inner = ""
        for child in node.iter(include_text=True):
            inner += self.write(child, depth + 1)
        if tag == "a" and (_WEB_ADDRESS.match(address) or address.startswith("mailto:")):
            return f'<a href="{address}">{inner}</a>'
        return f"<{tag}>{inner}</{tag}>" if tag in _KEPT else inner

    def _image(self, address: str, alt: str) -> str:
        if _WEB_ADDRESS.match(address):
            return f'<img src="{address}" alt="{alt}">'
        self.missing_images += 1
        return f"[Image: {alt}]" if alt else "[Image]"
