"""Turn HTML into blocks. Every format passes through here, so all are counted alike."""

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import (
    BOUNDARIES,
    EMBEDS,
    HEADINGS,
    NOT_STORY,
    address_of,
    check_depth,
    check_length,
    is_icon,
)
from viral_or_nah.core.draft import Block, BlockType
from viral_or_nah.core.errors import TooLargeError
from viral_or_nah.core.limits import MAX_BLOCKS

_TYPES: dict[str, BlockType] = {
    **dict.fromkeys(HEADINGS, "heading"),
    "blockquote": "quote",
    "li": "list_item",
    "pre": "code",
}


def find_blocks(root: LexborNode | None) -> list[Block]:
    reader = _BlockReader()
    if root is not None:
        reader.read(root, "paragraph", depth=0)
        reader.end_block("paragraph")
    return reader.blocks


class _BlockReader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._media: list[Block] = []
        self._addresses: list[str] = []

    def read(self, parent: LexborNode, inside: BlockType, depth: int) -> None:
        check_depth(depth)
        for node in parent.iter(include_text=True):
            tag = node.tag or ""
            if tag == "-text":
                text = node.text_content or ""
                if inside == "code":
                    self._pieces.append(text)
                elif self._pieces or text != "\n":  # most are only the line ends between blocks
                    self._pieces.append(text.replace("\n", " "))
            elif tag == "br":
                self._pieces.append("\n")
            elif tag in EMBEDS:
                self._media.append(Block(type="embed", links=0, addresses=()))
            elif tag == "img" and not is_icon(node):
                self._media.append(Block(type="image", links=0, addresses=(), alt=_alt(node)))
            elif tag in BOUNDARIES:
                block_type = _TYPES.get(tag, inside)
                self.end_block(inside)
                self.read(node, block_type, depth + 1)
                self.end_block(block_type, is_caption=tag == "figcaption")
            elif tag not in NOT_STORY:
                if tag == "a" and (address := address_of(node)):
                    self._addresses.append(address)
                elif tag in ("td", "th"):
                    self._pieces.append(" ")
                self.read(node, inside, depth + 1)

    def end_block(self, block_type: BlockType, is_caption: bool = False) -> None:
        if not (self._pieces or self._media):
            return
        text = _tidy(check_length("".join(self._pieces)), is_code=block_type == "code")
        if text:
            alt, addresses = None, tuple(self._addresses)
            if is_caption and self.blocks and self.blocks[-1].type in ("image", "embed"):
                figure = self.blocks.pop()
                block_type, alt = figure.type, figure.alt
            self.blocks.append(
                Block(
                    type=block_type, text=text, links=len(addresses), addresses=addresses, alt=alt
                )
            )
        self.blocks += self._media
        self._pieces, self._media, self._addresses = [], [], []
        if len(self.blocks) > MAX_BLOCKS:
            raise TooLargeError(f"The draft has more than {MAX_BLOCKS:,} blocks, the limit.")


def _alt(image: LexborNode) -> str | None:
    """Without the attribute it is unknown, as for a cover that front matter names."""
    attributes = image.attributes
    return " ".join((attributes["alt"] or "").split()) if "alt" in attributes else None


def _tidy(text: str, is_code: bool) -> str:
    lines = text.split("\n")
    tidied = (line.rstrip() if is_code else " ".join(line.split()) for line in lines)
    return "\n".join(tidied).strip("\n")
