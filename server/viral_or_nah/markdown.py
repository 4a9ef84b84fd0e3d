"""Turn Markdown or plain text into blocks."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from viral_or_nah.draft import Block, BlockType

_PARSER = MarkdownIt("commonmark")
_CONTAINERS: dict[str, BlockType] = {
    "heading": "heading",
    "blockquote": "quote",
    "list_item": "list_item",
}


def parse_blocks(markdown: str) -> tuple[Block, ...]:
    blocks: list[Block] = []
    inside: list[BlockType] = ["paragraph"]
    for token in _PARSER.parse(markdown):
        name, _, edge = token.type.rpartition("_")
        if name in _CONTAINERS and edge == "open":
            inside.append(_CONTAINERS[name])
        elif name in _CONTAINERS:
            inside.pop()
        elif token.type in ("fence", "code_block"):
            blocks.append(Block(type="code", text=token.content.rstrip("\n"), links=0))
        elif token.type == "inline":
            blocks.extend(_inline_blocks(token.children or [], inside[-1]))
    return tuple(blocks)


def _inline_blocks(tokens: list[Token], block_type: BlockType) -> Iterator[Block]:
    text = "".join(
        " " if token.type.endswith("break") else token.content
        for token in tokens
        if token.type not in ("image", "html_inline")
    ).strip()
    if text:
        links = sum(token.type == "link_open" for token in tokens)
        yield Block(type=block_type, text=text, links=links)
    yield from (Block(type="image", links=0) for token in tokens if token.type == "image")
