"""A story known to have no image."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule

_BEGUN_WORDS = 60


def _has_image(document: Document) -> bool | None:
    images = document.measurements.images
    return None if images is None else images > 0


def find(document: Document) -> Iterator[Finding]:
    has_begun = document.prose_words >= _BEGUN_WORDS
    if _has_image(document) is False and has_begun and not document.is_literary:
        yield Finding(
            "The story has no image, so its preview will have no cover. If you have one that "
            "belongs to it, add it. None is better than a generic one.",
            place="opening",
        )


RULE = Rule(
    find,
    Contrast("with an image", "without one", _has_image),
    convention="An image in the story becomes its cover in feeds and shared links.",
)
