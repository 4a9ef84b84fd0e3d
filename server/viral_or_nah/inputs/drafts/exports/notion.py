"""Notion's export: a file for each page, named by its title and an id."""

import re
from collections.abc import Collection

from viral_or_nah.inputs.drafts.markdown import shorten_images, with_fields
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.rich_text.to_markdown import escape_dialects

PAGE_NAME = re.compile(r"[ _][0-9a-f]{32}(?: ?\(\d++\))?\.(?:md|html)$")
_DATABASE = re.compile(r"[ _][0-9a-f]{32}(?:_all)?\.csv$")
# A page of a database lists its properties under its title, one to a line.
_PROPERTIES = re.compile(
    r"(# [^\n]*+\n)\n?(?![^\n]*+(?<=[.?!])(?:\n\n|\n?$))"  # a sentence alone is the story's
    r"((?:[^\n:#>*!\[|`<-][^\n:]{0,39}: [^\n]*+(?:\n|$))++)(?:\n|$)"
)
_SUBTITLE = re.compile(r"^subtitle: (.*)", re.IGNORECASE | re.MULTILINE)


def indexes_among(names: Collection[str]) -> set[str]:
    """A database's table only lists pages, which are files of their own."""
    return set(filter(_DATABASE.search, names)) if any(map(PAGE_NAME.search, names)) else set()


def read_page(text: str, name: str) -> Manuscript:
    """A property means what its owner likes: "Publication: Medium" is no setting of ours."""
    text, subtitle = shorten_images(text), None
    if found := _PROPERTIES.match(text):
        text, subtitle = f"{found[1]}\n{text[found.end() :]}", _SUBTITLE.search(found[2])
    return with_fields({"subtitle": subtitle and subtitle[1]}, escape_dialects(text), name)
