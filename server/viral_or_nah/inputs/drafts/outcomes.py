"""What a reader finds in a file."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import Literal

from viral_or_nah.core.draft import Draft, parse_draft
from viral_or_nah.core.record import Record

Kind = Literal["draft", "story", "reply"]
Settings = Mapping[str, object]
"""Those of a Draft's fields that were given."""


class TitleChoice(Record):
    """One way to read the top of a story. From there on, the bodies of all are the same."""

    title: str
    subtitle: str
    body_start: str


@dataclass(frozen=True)
class SourcedDraft:
    source: str
    draft: Draft
    kind: Kind = "draft"
    title_guessed: bool = False
    title_choices: tuple[TitleChoice, ...] = ()
    post_id: str | None = None
    published: datetime.date | None = None
    listed_title: str = ""
    """The title on Medium's page of statistics, which may differ from the story's own."""

    def with_defaults(self, defaults: Settings) -> Draft:
        """What a draft says of itself wins over what was said of all drafts."""
        unset = defaults.keys() - self.draft.model_fields_set
        return self.draft.model_copy(update={name: defaults[name] for name in unset})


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


@dataclass(frozen=True)
class Manuscript:
    """What every reader of one story gives: its title and subtitle, and the rest as Markdown."""

    title: str = ""
    subtitle: str = ""
    body: str = ""
    title_guessed: bool = False
    """Nothing marked the title: it is a line, or a file's name, that looks like one."""
    alternatives: tuple["Manuscript", ...] = ()
    """The same text under each other line that could be its title, unless one is marked."""
    complete: bool = True
    settings: Settings = field(default_factory=dict)

    def to_draft(self) -> Draft:
        texts = {"title": self.title, "subtitle": self.subtitle, "body": self.body or None}
        return parse_draft({**texts, "complete": self.complete, **self.settings})

    def found_in(self, source: str, kind: Kind = "draft") -> SourcedDraft:
        draft, ways = self.to_draft(), (self, *self.alternatives) if self.alternatives else ()
        end = -len(commonprefix([way.body[::-1] for way in ways])) or None  # noqa: RUF071
        choices = tuple(
            TitleChoice(title=way.title, subtitle=way.subtitle, body_start=way.body[:end])
            for way in ways
        )
        return SourcedDraft(source, draft, kind, self.title_guessed, choices)
