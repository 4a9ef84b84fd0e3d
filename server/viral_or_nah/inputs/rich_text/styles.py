"""What an element means, by its tag and by the classes and CSS that word processors write."""

import re
from typing import Any, NamedTuple

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import outward_address
from viral_or_nah.core.draft import unwrap_address

MONOSPACE = re.compile(r"mono(?!type)|courier|consolas|menlo|monaco|\bcode\b", re.IGNORECASE)

_SIZE = re.compile(r"(\d{1,3}(?:\.\d++)?)(pt|px)")
_POINTS = {"pt": 1.0, "px": 0.75}
# Google Docs gives a link within the document as a whole address.
_WITHIN_DOCUMENT = re.compile(r"https://docs\.google\.com/[^#]*+#(?:heading|bookmark)=")
_ASPECTS_BY_TAG = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), "code"),
    "tex": "formula",
}
# Word's clipboard names a style in a class, Word for the web in an attribute, and Docs' saved
# pages in a plain class.
_TAGS_BY_STYLE = {
    "title": "title",
    "subtitle": "subtitle",
    "caption": "figcaption",
    **dict.fromkeys(("quote", "intensequote", "blocktext"), "blockquote"),
    **{f"heading{level}": f"h{level}" for level in range(1, 7)},
}
_STYLE_NAME = re.compile(r"^mso|cxsp(?:first|middle|last)$| ")
_LIST_LEVEL = re.compile(r"mso-list:\s*+l\d++\s++level([1-9])")
_LIST_STYLE = re.compile("MsoList(Bullet|Number)")
_NUMBER = re.compile(r"(\d{1,8})[.)]|\(?\w++[.)]")


class Style(NamedTuple):
    link: str = ""
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    formula: bool = False
    monospace: bool = False
    """The font alone, which means code only beside text in another."""
    points: float | None = None
    is_bare: bool = False
    """It is in no element. WordPress keeps a post so, with its shortcodes."""


def style_of(node: LexborNode, inherited: Style) -> Style:
    style: dict[str, Any] = {}
    if node.tag in _ASPECTS_BY_TAG:
        style[_ASPECTS_BY_TAG[node.tag]] = True
    address = node.tag == "a" and outward_address(node.attributes)
    if address and not _WITHIN_DOCUMENT.match(address):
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
    return inherited._replace(**style)


def tag_meant(block: LexborNode) -> str:
    """A paragraph's tag by its style, with "title" and "subtitle" for those two styles."""
    if block.tag not in ("p", "h1"):
        return block.tag or ""
    attributes = block.attributes
    names = (attributes.get("class") or "").split()
    if styled := block.css_first("[data-ccp-parastyle]"):
        names.append(styled.attributes["data-ccp-parastyle"] or "")
    if attributes.get("role") == "heading":
        names.append(f"heading{attributes.get('aria-level')}")
    meant = (_TAGS_BY_STYLE.get(_STYLE_NAME.sub("", name.lower())) for name in names)
    return next(filter(None, meant), block.tag)


def take_list_marker(block: LexborNode) -> tuple[int, str] | None:
    """Word's list item is a paragraph with its bullet typed out. Gives its depth and marker."""
    attributes = block.attributes
    level = _LIST_LEVEL.search(attributes.get("style") or "")
    style = _LIST_STYLE.match(attributes.get("class") or "")
    if not (level or style) or block.tag == "li":
        return None
    typed = "1." if style and style[1] == "Number" else ""
    if marker := block.css_first("[style*='mso-list:Ignore'], [style*='mso-list: Ignore']"):
        typed = marker.text().strip()
        marker.decompose()
    number = _NUMBER.match(typed)
    return int(level[1]) if level else 1, f"{number[1] or 1}." if number else "-"
