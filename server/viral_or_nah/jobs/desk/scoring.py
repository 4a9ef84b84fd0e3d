"""Score many drafts, and rank them."""

import json
import textwrap
from collections.abc import Iterable

from viral_or_nah.core.chance.about import About
from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Report
from viral_or_nah.core.scoring import score
from viral_or_nah.inputs.drafts import outcomes
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading, Settings, SourcedDraft
from viral_or_nah.jobs.desk.sheet import Row, Sheet, rank

_OPENING_CHARACTERS = 60
_REPLY = "This is a reply to another story."


class Entry(Record):
    source: str
    kind: outcomes.Kind
    """A story is published already; a reply answers someone else's story."""
    draft: Draft
    report: Report
    opening: str = ""
    """The first words of a draft that has no title."""
    title_guessed: bool = False
    title_choices: tuple[outcomes.TitleChoice, ...] = ()
    """Unless a title was marked: the story as it was read, then under each other first line."""
    rank: int | None = None
    """From 1. None for a reply, or a draft that was declined."""
    near_tie: bool = False
    """Too close to the entry above for their order to mean anything."""

    @property
    def label(self) -> str:
        return self.draft.title.strip() or f"(no title) {self.opening}".strip()

    @property
    def row(self) -> Row:
        hints = self.report.hints
        fields = {**dict(self.draft), **dict(self.report), **dict(self)}
        return Row(
            **{name: value for name, value in fields.items() if name in Row.model_fields},
            reasons=list(dict.fromkeys(hint.message for hint in hints if hint.blocking)),
            top_hint=hints[0].message if hints else None,
        )

    def json_line(self) -> str:
        about = {"source": self.source, "kind": self.kind, "title": self.draft.title}
        report = self.report.model_dump(mode="json")
        return json.dumps({**about, "title_guessed": self.title_guessed, **report})


class RankedDrafts(Record):
    entries: tuple[Entry, ...]
    """The ready ones, best first; then those not ready; then those with no rank, in input order."""
    failures: tuple[Failure, ...]
    notes: tuple[str, ...]
    """What was left out of a table for being no draft, such as a row of totals."""
    accuracy: str
    """One line on how much better than chance such a ranking is."""
    scorer: str
    """Differs with the release and the model. Only reports of one scorer can be compared."""

    @property
    def sheet(self) -> Sheet:
        return Sheet(rows=[entry.row for entry in self.entries], failures=list(self.failures))


Outcome = Entry | Failure | Note


def score_one(found: Reading, model: Model, defaults: Settings) -> Outcome:
    if not isinstance(found, SourcedDraft):
        return found
    draft = found.with_defaults(defaults)
    try:
        if found.kind == "reply":
            report = Report(status="reply", message=_REPLY, model=model.about.name)
        else:
            report = score(draft, model)
        opening = "" if draft.title.strip() else _opening(draft)
    except InputError as error:  # some limits show only once a body is parsed
        return Failure(source=found.source, message=str(error))
    return Entry(**vars(found) | {"draft": draft}, report=report, opening=opening)


def _opening(draft: Draft) -> str:
    texts = [each.block.text for each in Document.read(draft).body if each.block.type != "image"]
    start = " ".join([draft.subtitle, *texts]).split()[:_OPENING_CHARACTERS]
    # Unlike `shorten`, `wrap` cuts a language that has no spaces.
    first, *rest = textwrap.wrap(" ".join(start), _OPENING_CHARACTERS) or [""]
    return f"{first}…" if rest else first


def rank_drafts(scored: Iterable[Outcome], about: About) -> RankedDrafts:
    scored = list(scored)
    entries = [each for each in scored if isinstance(each, Entry)]
    ranking = rank([entry.row for entry in entries], about)
    places = ((entries[it.index], it.model_dump(exclude={"index"})) for it in ranking.standings)
    return RankedDrafts(
        entries=tuple(entry.model_copy(update=place) for entry, place in places),
        failures=tuple(each for each in scored if isinstance(each, Failure)),
        notes=tuple(f"{each.source}: {each.message}" for each in scored if isinstance(each, Note)),
        accuracy=ranking.accuracy,
        scorer=ranking.scorer,
    )
