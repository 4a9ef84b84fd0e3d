"""Flatten HTML into blocks that know their emphasis, links and nesting, from tags or from CSS."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document import html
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
Kind = Literal["paragraph", "heading", "code", "caption", "row", "rule", "image", "embed"]

CELL_END = "\x1f"

_KINDS: dict[str, Kind] = {
    **dict.fromkeys((*html.HEADINGS, "title", "subtitle"), "heading"),
    "pre": "code",
    "figcaption": "caption",
}
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_SPACES = re.compile(r"\s{2,}+|[^\S ]")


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


def _style_of(node: LexborNode, inherited: Style) -> Style:
    style: dict[str, Any] = {}
    if node.tag in _ASPECTS_BY_TAG:
        style[_ASPECTS_BY_TAG[node.tag]] = True
    address = node.tag == "a" and html.outward_address(node.attributes)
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


def _tag_meant(block: LexborNode) -> str:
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


def _take_list_marker(block: LexborNode) -> tuple[int, str] | None:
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


class Run(NamedTuple):
    text: str
    style: Style


@dataclass
class RichBlock:
    kind: Kind = "paragraph"
    runs: list[Run] = field(default_factory=list)
    """An image's one run is its alt text."""
    tag: str = ""
    """A heading's own tag, or what its style or size says: "title", "subtitle" or "enlarged"."""
    source: str = ""
    is_quoted: bool = False
    depth: int = 0
    """How many lists it is in."""
    marker: str = ""
    """The bullet or number, if it opens an item."""
    region: LexborNode | None = None
    """The nearest <article> or <main> around it."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def find_rich_blocks(root: LexborNode) -> list[RichBlock]:
    reader = _BlockReader()
    reader.read(root, RichBlock(), Style(), nesting=0)
    reader.end(RichBlock())
    return reader.blocks


class _BlockReader:
    def __init__(self) -> None:
        self.blocks: list[RichBlock] = []
        self._runs: list[Run] = []
        self._marker = ""

    def read(self, parent: LexborNode, inside: RichBlock, style: Style, nesting: int) -> None:
        html.check_depth(nesting)
        start = parent.attributes.get("start") or ""
        number = int(start) if start.isdecimal() and len(start) < 9 else 1
        text_style = style._replace(is_bare=True) if parent.tag == "body" else style
        for node in parent.iter(include_text=True):
            tag = node.tag or ""
            if tag == "-text":
                self._add_text(node.text_content or "", inside, text_style)
            elif tag == "br":
                self._runs.append(Run(" " if inside.kind in ("heading", "row") else "\n", style))
            elif tag in html.EMBEDS or (tag == "img" and not html.is_icon_sized(node.attributes)):
                self._add_media(node, inside, style)
            elif tag in html.BOUNDARIES and inside.kind not in ("row", "code", "caption"):
                self.end(inside)
                if tag == "li":
                    self._marker = f"{number}." if parent.tag == "ol" else "-"
                    number += 1
                self._read_block(node, inside, style, nesting + 1)
            elif tag not in html.NOT_STORY and not tag.startswith("-"):
                self.read(node, inside, _style_of(node, style), nesting + 1)
                if tag in ("td", "th") and inside.kind == "row":
                    self._runs.append(Run(CELL_END, Style()))
                elif tag in html.BOUNDARIES or (tag in ("td", "th") and inside.kind != "code"):
                    self._runs.append(Run("\n" if inside.kind == "code" else " ", style))

    def end(self, inside: RichBlock) -> None:
        runs, self._runs = self._runs, []
        if any(run.text.strip() for run in runs):
            self.blocks.append(replace(inside, runs=runs, marker=self._marker))
            self._marker = ""
        elif self.blocks and any(run.text == "\n" for run in runs):
            self.blocks[-1].runs.append(Run("\n", Style()))  # it may be a blank line in code

    def _read_block(self, node: LexborNode, outer: RichBlock, style: Style, nesting: int) -> None:
        tag, inside = _tag_meant(node), replace(outer)
        if item := _take_list_marker(node):
            inside.depth, self._marker = item
        if tag in _KINDS:
            inside.kind, inside.tag = _KINDS[tag], tag
        elif tag == "blockquote":
            inside.is_quoted, inside.depth = True, 0
        elif tag in ("ol", "ul"):
            inside.depth += 1
        elif tag == "tr" and _holds_data(node):
            inside.kind = "row"
        elif tag in ("article", "main"):
            inside.region = node
        elif tag == "hr":
            self.blocks.append(RichBlock("rule", region=inside.region))
        self.read(node, inside, _style_of(node, style), nesting)
        self.end(inside)
        if tag == "li" or item:
            self._marker = ""

    def _add_text(self, text: str, inside: RichBlock, style: Style) -> None:
        if inside.kind == "code":
            self._runs.append(Run(text, style))
            return
        # WordPress keeps no <p> tags: a blank line ends a paragraph.
        first, *others = _BLANK_LINE.split(text) if style.is_bare else [text]
        is_indent = style.monospace and "\n" not in first
        self._runs.append(Run(first if is_indent else _SPACES.sub(" ", first), style))
        for paragraph in others:
            self.end(inside)
            self._runs.append(Run(_SPACES.sub(" ", paragraph), style))

    def _add_media(self, node: LexborNode, inside: RichBlock, style: Style) -> None:
        self.end(inside)
        attributes = node.attributes
        self.blocks.append(
            RichBlock(
                "image" if node.tag == "img" else "embed",
                [Run(attributes.get("alt") or "", style)],
                source=attributes.get("data-src") or attributes.get("src") or "",
                region=inside.region,
            )
        )


def _holds_data(row: LexborNode) -> bool:
    """A newsletter uses a table only to lay out its story."""
    cells = sum(cell.tag in ("td", "th") for cell in row.iter())
    return cells > 1 and not row.css_first("table, h1, h2, h3, li, pre, img, p + p")
