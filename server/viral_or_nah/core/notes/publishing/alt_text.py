"""Images known to have no alt text."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule


def find(document: Document) -> Iterator[Finding]:
    bare = [
        image
        for image in document.images
        if image.block.alt is not None and not image.block.alt.strip()
    ]
    if bare:
        which = f"This image and {len(bare) - 1} more have" if bare[1:] else "This image has"
        yield Finding(f"{which} no alt text. Say in a sentence what it shows.", bare[0].whole)


RULE = Rule(find, convention="Alt text is all that a blind reader gets of an image.")
