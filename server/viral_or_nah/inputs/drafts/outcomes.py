"""What a reader finds in a file."""

import datetime
from dataclasses import dataclass
from typing import Literal

from viral_or_nah.core.draft import Draft
from viral_or_nah.core.record import Record

Kind = Literal["draft", "story", "reply"]


@dataclass(frozen=True)
class SourcedDraft:
    source: str
    draft: Draft
    kind: Kind = "draft"
    post_id: str | None = None
    published: datetime.date | None = None
    listed_title: str = ""
    """The title on Medium's page of statistics, which may differ from the story's own."""


class Failure(Record):
    """A file, or a row of one, that could not be read. The others are read regardless."""

    source: str
    message: str


@dataclass(frozen=True)
class Note:
    """Something in a file that is no draft and was left out, such as a row of totals."""

    source: str
    message: str


Reading = SourcedDraft | Failure | Note
