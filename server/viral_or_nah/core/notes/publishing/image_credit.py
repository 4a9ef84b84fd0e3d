"""A story whose images are credited nowhere."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule

_CREDIT = re.compile(
    r"\b(?:by|via|from|source|credits?|courtesy|author|my|mine|own|unsplash|pexels|pixabay|getty|"
    r"shutterstock|wikimedia|flickr|public domain|cc|licen[cs]e|screenshot|generated|midjourney)\b"
    r"|©|\w\.(?:com|org|net)|(?:photo|image|illustration)\w*:",
    re.IGNORECASE,
)
_CREDIT_FOR_ALL = Phrases(
    "(photo|photos|image|images|illustration|illustrations|pictures|photographs|artwork) "
    "(are|is|) (by|credit|credits|courtesy|mine|my own|source)"
)


def find(document: Document) -> Iterator[Finding]:
    # A tutorial's images are its writer's screenshots.
    if not document.images or document.has_code:
        return
    is_credited = any(
        image.block.links or _CREDIT.search(f"{image.text} {image.block.alt}")
        for image in document.images
    )
    if not is_credited and not any(document.find(_CREDIT_FOR_ALL)):
        caption = document.images[0]
        yield Finding(
            "This image has no credit. Name its maker in the caption, even if that is you.",
            caption.whole,
        )


RULE = Rule(
    "body",
    find,
    convention="Medium's curators welcome image credits, and many publications require them.",
)
