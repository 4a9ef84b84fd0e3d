"""How a stretch of text looks, by its tags and by the inline CSS that word processors write."""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import address_of
from viral_or_nah.core.draft import unwrap_address

MONOSPACE = re.compile(r"mono(?!type)|courier|consolas|menlo|monaco|\bcode\b", re.IGNORECASE)

_SIZE = re.compile(r"(\d{1,3}(?:\.\d++)?)(pt|px)")
_POINTS = {"pt": 1.0, "px": 0.75}
# Google Docs gives a link within the document as a whole address.
_WITHIN_DOCUMENT = re.compile(r"https://docs\.google\.com/[^#]*+#(?:heading|bookmark)=")


class Style(NamedTuple):
    link: str = ""
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    monospace: bool = False
    """The font alone, which means code only beside text in another."""
    points: float | None = None


_BY_TAG = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("code", "kbd", "tt"), "code"),
}


def style_of(node: LexborNode, inherited: Style) -> Style:
    style = inherited._asdict()
    if node.tag in _BY_TAG:
        style[_BY_TAG[node.tag]] = True
    if node.tag == "a" and (address := address_of(node)) and not _WITHIN_DOCUMENT.match(address):
        style["link"] = unwrap_address(address)
    for declaration in (node.attributes.get("style") or "").lower().split(";"):
        name, _, value = map(str.strip, declaration.partition(":"))
        if name == "font-weight":
            style["bold"] = value.startswith(("bold", "6", "7", "8", "9"))
        elif name == "font-style":
            style["italic"] = value.startswith(("italic", "oblique"))
        elif name == "text-decoration" and "line-through" in value:
            style["struck"] = True
        elif name == "font-family":
            style["monospace"] = bool(MONOSPACE.search(value))
        elif name == "font-size" and (size := _SIZE.match(value)):
            style["points"] = round(float(size[1]) * _POINTS[size[2]], 1)
    return Style(**style)
