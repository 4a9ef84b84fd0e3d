"""Where a passage's links lead."""

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import ADDRESS, Passage


def links_in(passage: Passage, document: Document) -> list[str]:
    """The addresses behind its words, and those pasted raw."""
    block = None if passage.block is None else document.measurements.blocks[passage.block]
    is_raw = "http" in passage.text or "www." in passage.text
    raw = ADDRESS.findall(passage.text) if is_raw else ()
    return list(dict.fromkeys([*((block and block.addresses) or ()), *raw]))
