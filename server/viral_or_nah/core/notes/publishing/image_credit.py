"""A story whose images are credited nowhere."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.document.roles import gives_credit
from viral_or_nah.core.notes.rule import Finding, Rule


@per_passage
def _credits(passage: Passage) -> bool:
    block = passage.block
    if block.type == "image":
        return bool(block.links) or gives_credit(f"{passage.text} {block.alt}", in_caption=True)
    return passage.role == "credit" or gives_credit(passage.text, in_caption=False)


def find(document: Document) -> Iterator[Finding]:
    # A tutorial's images are its writer's screenshots.
    if document.images and not document.has_code and not any(map(_credits, document.body)):
        yield Finding(
            "This image has no credit. Name its maker in the caption, even if that is you.",
            document.images[0].whole,
        )


RULE = Rule(
    find, convention="Medium's curators welcome image credits, and many publications require them."
)
