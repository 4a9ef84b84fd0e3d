"""Small steps on the nodes of a parsed page."""

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.blocks import find_blocks


def text_of(node: LexborNode | None) -> str:
    return one_line(" ".join(block.text for block in find_blocks(node)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def remove(page: LexborHTMLParser | LexborNode, selector: str) -> None:
    # Each node once, however many parts of the selector it fits, and before its parent.
    for node in reversed(page.css(f":is({selector})")):
        node.decompose()
