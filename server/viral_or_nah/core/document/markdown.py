"""Read Markdown, or plain text as people type and paste it, into blocks that know their source."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

import numpy as np
import pyromark
from selectolax.lexbor import LexborHTMLParser

from viral_or_nah.core.document.blocks import HIDEABLE, BlockBuilder, PlacedBlock, check_block_count
from viral_or_nah.core.document.dialects import INLINE_START, to_common_markdown
from viral_or_nah.core.document.html import Attributes, check_tag_count
from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.document.source import Source, Span, utf16_offset
from viral_or_nah.core.draft import Block

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_TASKLISTS
)
# The parser's elements that matter to a block, as HTML calls them.
_ELEMENTS = {
    "BlockQuote": "blockquote",
    "CodeBlock": "pre",
    "FootnoteDefinition": "div",
    "Heading": "h2",
    "Image": "img",
    "Item": "li",
    "Link": "a",
    "List": "ul",
    "Paragraph": "p",
    "TableCell": "td",
    "TableHead": "tr",
    "TableRow": "tr",
}
# Any other tag was typed as text, as in "List<String>". The second kind hides all that follows
# it unless it is closed.
_TAGS = re.compile(
    "a|abbr|aside|b|blockquote|br|center|cite|code|del|details|div|em|figcaption|figure|font|h[1-6]"
    "|hr|i|img|input|kbd|li|mark|ol|p|picture|pre|s|small|source|span|strong|sub|summary|sup"
    "|t(?:able|body|head|[dhr])|u|ul|wbr"
)
_ENDS = {"!--": "-->"} | {
    name: f"</{name}" for name in ("audio", "iframe", "script", "style", "svg", "video")
}
_TAG_START = re.compile(r"</?(!--|[a-zA-Z][a-zA-Z0-9]*+)")
_TAG_END = re.compile(r"""(?:[^<>"]|"[^"]{0,5000}+")*+>""")
_ONE_LINE = rf"{INLINE_START}|(?:<iframe [^<>\n]*+></iframe>|<(?:br|hr|img)\b[^<>\n]*+>)(?!.)"
# A definition of a link or a footnote, or HTML that may hold several paragraphs.
_REACHES_ACROSS = re.compile(rf"\n {{0,3}}(?:\[[^\[\]]*+\]:|(?!{_ONE_LINE})<[!/a-zA-Z])")


class Markdown:
    def __init__(self, text: str) -> None:
        self._source = Source(text)
        to_common_markdown(self._source)
        self._placed: list[tuple[int, PlacedBlock]] = []
        for start, element in _elements(self._source.text):
            self._placed += ((start, placed) for placed in _parse(element))
            check_block_count(len(self._placed))
        self.blocks = tuple(placed.block for _, placed in self._placed)

    def drop_first(self) -> None:
        self._placed, self.blocks = self._placed[1:], self.blocks[1:]

    def span(self, block: int, part: Span) -> Span | None:
        """Where part of a block was typed, in UTF-16 units. An empty part is its picture."""
        (offset, placed), typed = self._placed[block], self._source.original
        quote = placed.block.text[slice(*part)]
        found = placed.text_map.source_of(part) if quote and placed.text_map else placed.picture
        if found is None:
            return None
        start, end = self._source.original_span((offset + found[0], offset + found[1]))
        if quote and (within := typed.find(quote, start, end)) >= 0:  # a shortcode, say
            start, end = within, within + len(quote)
        return utf16_offset(typed, start), utf16_offset(typed, end)


def parse_blocks(markdown: str) -> tuple[Block, ...]:
    return Markdown(markdown).blocks


def to_html(markdown: str) -> str:
    """Not safe to show: the writer's own tags pass through."""
    to_common_markdown(source := Source(markdown))
    html = pyromark.html(source.text, options=_OPTIONS)
    is_markup = _Markup(html).is_at
    html = _TAG_START.sub(lambda tag: tag[0] if is_markup(tag) else f"&lt;{tag[0][1:]}", html)
    return html.replace(f"<p>{INLINE_START}", "").replace("</figure></p>", "</figure>")


def _elements(text: str) -> Iterator[tuple[int, str]]:
    """Its paragraphs, lists and so on, each with its offset, so that each is parsed by itself."""
    check_tag_count(text.count("<"))
    if _REACHES_ACROSS.search(f"\n{text}"):
        yield 0, text
        return
    data, offset, done = text.encode(), 0, 0
    events: Any = pyromark.events_with_range(text, options=_OPTIONS)
    for _, place in events:
        if place["end"] > done:
            element, done = data[done : place["end"]].decode(), place["end"]
            yield offset, element
            offset += len(element)


@remembered
def _parse(element: str) -> list[PlacedBlock]:
    return _Parser(element).read()


class _Markup:
    def __init__(self, text: str) -> None:
        self._last_ends = {name: text.rfind(end) for name, end in _ENDS.items()}

    def is_at(self, tag: re.Match[str]) -> bool:
        name = tag[1].lower()
        return bool(_TAGS.fullmatch(name)) or self._last_ends.get(name, -1) >= tag.start()


class _Parser:
    """Tells a builder of the parser's events, and of the tags in any HTML among them."""

    def __init__(self, text: str) -> None:
        self._text, self._markup, self._builder = text, _Markup(text), BlockBuilder()
        self._read_to = 0
        """A comment can reach past the event that it starts in."""

    def read(self) -> list[PlacedBlock]:
        builder, events = self._builder, self._events()
        for kind, value, span in events:
            if span[0] < self._read_to and kind != "End":
                if kind in ("Text", "Html") and span[1] > self._read_to:
                    self._html((self._read_to, span[1]))
            elif kind in ("Text", "FootnoteReference"):
                builder.text(value, span)
            elif kind in ("Start", "End"):
                [(element, details)] = [(value, None)] if isinstance(value, str) else value.items()
                if tag := _ELEMENTS.get(element):
                    if kind == "End":
                        builder.close(tag)
                    else:
                        builder.open(tag, _attributes(tag, details, events), span)
            elif kind == "Code":
                builder.open("code", {})
                builder.text(value, span)
                builder.close("code")
            elif kind == "SoftBreak":
                builder.text("\n", span)
            elif kind == "HardBreak":
                builder.open("br", {})
            elif kind in ("Html", "InlineHtml"):
                self._html(span)
        return builder.finish()

    def _events(self) -> Iterator[tuple[str, Any, Span]]:
        """With offsets in characters. The parser counts bytes."""
        data = np.frombuffer(self._text.encode(), np.uint8)
        offset = np.concatenate([[0], np.cumsum(data & 0xC0 != 0x80, dtype=np.int32)]).item
        events: Any = pyromark.events_with_range(self._text, options=_OPTIONS)
        for event, place in events:
            [(kind, value)] = [(event, None)] if isinstance(event, str) else event.items()
            yield kind, value, (offset(place["start"]), offset(place["end"]))

    def _html(self, span: Span) -> None:
        text, (done, end) = self._text, span
        for tag in _TAG_START.finditer(text, *span):
            if tag.start() < done or not self._markup.is_at(tag):
                continue
            name, rest = tag[1].lower(), _TAG_END.match(text, tag.end())
            if name != "!--" and not rest:
                continue
            self._builder.text(unescape(text[done : tag.start()]), (done, tag.start()))
            done = rest.end() if rest and name != "!--" else text.find("-->", tag.start()) + 3
            if tag[0][1] == "/":
                self._builder.close(name)
            else:
                self._builder.open(
                    name, _typed(name, text[tag.start() : done]), (tag.start(), done)
                )
        self._builder.text(unescape(text[done:end]), (done, end))
        self._read_to = done


def _attributes(tag: str, details: Any, events: Iterator[tuple[str, Any, Span]]) -> Attributes:
    """An image's alt text comes as further events, which are used up here."""
    if tag != "img":
        return {"href": details["dest_url"]} if tag == "a" else {}
    alt = ""
    for kind, value, _ in events:
        if (kind, value) == ("End", "Image"):
            break
        alt += value if kind in ("Text", "Code") else " " * kind.endswith("Break")
    return {"alt": alt}


def _typed(name: str, tag: str) -> Attributes:
    node = LexborHTMLParser(tag).css_first(name) if name in {"a", "img", *HIDEABLE} else None
    return node.attributes if node else {}
