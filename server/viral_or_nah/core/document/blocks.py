"""Gather tags and text into blocks. Every format passes through here, so all are counted alike."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import (
    BOUNDARIES,
    EMBEDS,
    HEADINGS,
    NOT_STORY,
    Attributes,
    check_depth,
    check_length,
    is_hidden,
    is_icon_sized,
    outward_address,
    tags,
)
from viral_or_nah.core.document.source import SourceMap, Span
from viral_or_nah.core.draft import Block, BlockType
from viral_or_nah.core.errors import TooLargeError
from viral_or_nah.core.limits import MAX_BLOCKS

_TYPES: dict[str, BlockType] = {
    **dict.fromkeys(HEADINGS, "heading"),
    "blockquote": "quote",
    "li": "list_item",
    "pre": "code",
    "tr": "table_row",
}
HIDEABLE = tags("div p span")
_INLINE_CODE = tags("code kbd samp tt")
_FOLLOWED = BOUNDARIES | _INLINE_CODE | (EMBEDS - {"embed"}) | NOT_STORY | {"a"}
_END_AT_THEIR_LIKE = tags("a dd dt li p tr")
_SINGLY_SPACED = re.compile(r"\S++(?: \S++)*+")
_LINE_OF_CODE = re.compile(r"(?<![^\n])[^\n]*\S|\S(?:[^\n]*\S)?")
_NOWHERE = (0, 0)


@dataclass(frozen=True)
class PlacedBlock:
    block: Block
    text_map: SourceMap | None
    """Where its text stands in the source."""
    picture: Span | None = None


class _Text:
    """The text of the block that is being read, with its spaces tidied as it comes."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.map = SourceMap()
        self.code: list[Span] = []
        self.addresses: list[str] = []
        self.gap = ""
        """What is to part the next piece from the last."""
        self._length = self._units = 0

    def add(self, piece: str, source: Span, is_code: bool) -> None:
        gap = self.gap if self.pieces else ""
        self.pieces.append(gap + piece)
        start = self._length + len(gap)
        self._length, self.gap = start + len(piece), ""
        self.map.add(start, self._length, *source)
        units = len(piece) if piece.isascii() else len(piece.encode("utf-16-le", "replace")) // 2
        self._units += len(gap) + units
        if is_code:
            self.code.append((self._units - units, self._units))


class BlockBuilder:
    """Is told of tags and text in order, as a parser meets them."""

    def __init__(self) -> None:
        self._blocks: list[PlacedBlock] = []
        self._open: list[str] = []
        self._type: BlockType = "paragraph"
        self._is_hidden = self._is_code = False
        self._address: str | None = None
        self._is_address_kept = False
        self._text = _Text()
        self._media: list[PlacedBlock] = []

    def open(self, tag: str, attributes: Attributes, source: Span = _NOWHERE) -> None:
        if tag in _END_AT_THEIR_LIKE and self._open[-1:] == [tag]:
            self.close(tag)
        if self._is_hidden:
            pass
        elif tag in BOUNDARIES:
            self._end_block()
        elif tag == "br":
            self._text.gap = self._text.gap.strip(" ") + "\n"
        elif tag in ("td", "th"):
            self._text.gap = "\t"
        elif tag == "a":
            self._address, self._is_address_kept = outward_address(attributes), False
        elif tag in EMBEDS:
            self._add_media("embed", None, source)
        elif tag == "img" and not is_icon_sized(attributes):
            # Without the attribute it is unknown, as for a cover that front matter names.
            alt = " ".join((attributes["alt"] or "").split()) if "alt" in attributes else None
            self._add_media("image", alt, source)
        hides = tag in HIDEABLE and is_hidden(attributes)
        if hides or tag in _FOLLOWED or tag in self._open:
            self._open += [tag, "template"] if hides else [tag]
            check_depth(len(self._open))
            self._note_place()

    def close(self, tag: str) -> None:
        """Along with whatever was left open inside it."""
        if tag in self._open:
            while (closed := self._open.pop()) != tag:
                if closed in BOUNDARIES:
                    self._end_block()
            if tag in BOUNDARIES and not self._is_hidden:
                self._end_block(is_caption=tag == "figcaption" or "figcaption" in self._open)
            self._note_place()

    def text(self, text: str, source: Span = _NOWHERE) -> None:
        if self._is_hidden:
            return
        is_listing, is_verbatim = self._type == "code", len(text) == source[1] - source[0]
        done = 0
        for run in (_LINE_OF_CODE if is_listing else _SINGLY_SPACED).finditer(text):
            start, end = run.span()
            if start > done:
                self._space(text[done:start])
            place = (source[0] + start, source[0] + end) if is_verbatim else source
            self._text.add(run[0], place, self._is_code and not is_listing)
            done = end
        if done < len(text):
            self._space(text[done:])
        if done and self._address and not self._is_address_kept:
            self._text.addresses.append(self._address)
            self._is_address_kept = True

    def finish(self) -> list[PlacedBlock]:
        self._end_block()
        return self._blocks

    def _space(self, space: str) -> None:
        if self._type == "code":
            *lines, indent = (self._text.gap + space).split("\n")
            self._text.gap = "\n" * len(lines) + indent
        else:
            self._text.gap = self._text.gap or " "

    def _note_place(self) -> None:
        self._is_hidden = not (NOT_STORY.isdisjoint(self._open) and EMBEDS.isdisjoint(self._open))
        self._is_code = not _INLINE_CODE.isdisjoint(self._open)
        self._address = self._address if "a" in self._open else None
        self._type = next((_TYPES[tag] for tag in self._open[::-1] if tag in _TYPES), "paragraph")

    def _add_media(self, block_type: BlockType, alt: str | None, source: Span) -> None:
        addresses = (self._address,) if self._address else ()
        block = Block(type=block_type, links=len(addresses), addresses=addresses, alt=alt)
        self._media.append(PlacedBlock(block, None, source))

    def _end_block(self, is_caption: bool = False) -> None:
        if self._text.pieces:
            self._blocks.append(self._text_block(is_caption))
            self._text = _Text()
        self._blocks += self._media
        self._media = []
        check_block_count(len(self._blocks))

    def _text_block(self, is_caption: bool) -> PlacedBlock:
        block_type, addresses, alt, picture = self._type, tuple(self._text.addresses), None, None
        if is_caption and self._blocks and self._blocks[-1].block.type in ("image", "embed"):
            figure = self._blocks.pop()
            block_type, alt, picture = figure.block.type, figure.block.alt, figure.picture
            addresses = (figure.block.addresses or ()) + addresses
        block = Block(
            type=block_type,
            text=check_length("".join(self._text.pieces)),
            links=len(addresses),
            addresses=addresses,
            alt=alt,
            code=tuple(self._text.code) or None,
        )
        return PlacedBlock(block, self._text.map, picture)


def check_block_count(count: int) -> None:
    if count > MAX_BLOCKS:
        raise TooLargeError(f"The draft has more than {MAX_BLOCKS:,} blocks, the limit.")


def find_blocks(root: LexborNode | None) -> list[Block]:
    """Of parsed HTML."""
    builder = BlockBuilder()

    def read(parent: LexborNode, depth: int) -> None:
        check_depth(depth)
        for node in parent.iter(include_text=True):
            if (tag := node.tag or "") == "-text":
                builder.text(node.text_content or "")
            else:
                builder.open(tag, node.attributes if tag in ("a", "img") else {})
                read(node, depth + 1)
                builder.close(tag)

    if root is not None:
        read(root, 0)
    return [placed.block for placed in builder.finish()]
