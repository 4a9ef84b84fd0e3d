"""A title whose end a preview would cut off."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule

# Medium states no limit. This is about where the previews in the corpus end in an ellipsis.
_MOST_CHARACTERS = 100


def _is_cut_off(document: Document) -> bool:
    return len(document.title) > _MOST_CHARACTERS


def find(document: Document) -> Iterator[Finding]:
    if _is_cut_off(document):
        yield Finding(
            f"The title has {len(document.title)} characters, and previews cut titles off at "
            f"about {_MOST_CHARACTERS}. Put the main idea first, and the rest in the subtitle.",
            document.whole_title,
        )


RULE = Rule(
    find,
    Contrast(
        f"with a title of up to {_MOST_CHARACTERS} characters",
        "with a longer one",
        lambda document: not _is_cut_off(document),
    ),
    convention="Readers choose from the part of the title that they can see.",
)
