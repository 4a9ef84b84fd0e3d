"""Parse HTML within the limits, and say what its tags mean to a story."""

import re
from collections import Counter
from collections.abc import Mapping

from selectolax.lexbor import LexborHTMLParser

from viral_or_nah.core.errors import TooLargeError
from viral_or_nah.core.limits import MAX_CHARACTERS, MAX_HTML_TAGS, MAX_NESTING

Attributes = Mapping[str, str | None]


def tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = tags("h1 h2 h3 h4 h5 h6")
BOUNDARIES = HEADINGS | tags(
    "address article aside blockquote caption center dd details div dl dt figcaption figure header "
    "hr li main ol p pre section summary table tr ul"
)
EMBEDS = tags("audio embed iframe object video")
NOT_STORY = tags("button footer nav noscript script select style svg template textarea title")
HIDING = re.compile(r"(?<![\w-])(?:display: *none|visibility: *(?:hidden|collapse)|mso-hide:all)")
LEVEL_SIGNS, RAISED_SIGNS = "0123456789+-−=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"

_NEED_NO_END = tags(
    "area base br col dd dt embed hr img input li link meta option p source td th tr track wbr"
)
_ITEM_KINDS = {"li": "item", "dd": "term", "dt": "term", "dl": None, "ol": None, "ul": None}
_ICON_WIDTHS = frozenset(map(str, range(33)))
_TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+)(?:[\s/][^<>]*+)?>")


def parse_html(html: str) -> LexborHTMLParser:
    """The parser slows with the square of the depth, so depth is checked first."""
    check_tag_count(tag_count := html.count("<"))
    if tag_count > MAX_NESTING:
        _check_nesting(html)
    return LexborHTMLParser(html)


def check_tag_count(count: int) -> None:
    if count > MAX_HTML_TAGS:
        raise TooLargeError(f"The text has more than {MAX_HTML_TAGS:,} tags, which is the limit.")


def _check_nesting(html: str) -> None:
    unclosed: Counter[str] = Counter()
    depth, open_item = 0, None
    for tag in _TAG.finditer(html):
        name = tag[2].lower()
        if name in _ITEM_KINDS:
            # An item ends the one before it, unless that is another kind of list's.
            item = None if tag[1] else _ITEM_KINDS[name]
            depth += bool(item and open_item and item != open_item)
            open_item = item
            check_depth(depth)
        closes_itself = tag[0].endswith("/>") and name not in BOUNDARIES
        if name in _NEED_NO_END or closes_itself or (tag[1] and not unclosed[name]):
            continue
        step = -1 if tag[1] else 1
        unclosed[name] += step
        depth += step
        check_depth(depth)


def check_length(text: str) -> str:
    """Refuse text that is far too long before working on it. A Draft makes the exact check."""
    if len(text) > 2 * MAX_CHARACTERS:
        raise TooLargeError(f"The draft is past the limit of {MAX_CHARACTERS:,} characters.")
    return text


def check_depth(depth: int) -> None:
    if depth > MAX_NESTING:
        raise TooLargeError(f"The text is nested more than {MAX_NESTING} deep, which is the limit.")


def outward_address(link: Attributes) -> str | None:
    """Where a link leads, unless that is within the page."""
    address = (link.get("href") or "#").strip()
    return None if address.startswith("#") else address


def is_hidden(element: Attributes) -> bool:
    return "hidden" in element or bool(HIDING.search(element.get("style") or ""))


def is_icon_sized(image: Attributes) -> bool:
    return image.get("width") in _ICON_WIDTHS or "emoji" in (image.get("class") or "")
