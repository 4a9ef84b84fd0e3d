"""What is known of each title for one story, before any is chosen."""

from collections.abc import Collection, Sequence
from typing import Literal

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.bait import is_bait
from viral_or_nah.core.encoder.subject import Subject
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Hint, Refusal
from viral_or_nah.core.scoring import score_titles
from viral_or_nah.jobs.titles.clicks import click_appeal, load_clicks


class Candidate(Record):
    title: str
    status: Literal["scored"] | Refusal
    message: str | None = None
    probability: float | None
    draft_probability: float | None
    """The chance with the audience unknown, by which titles are compared."""
    taste_used: bool = False
    percentile: int | None = None
    click_appeal: float
    clickbait: bool
    fits: bool | None = None
    """Whether it is about the draft. None when that has too little text to tell."""
    blocked: bool = False
    """It has a stop that the writer has not overruled, and so is never recommended."""
    remote: bool = False
    """It has far less to do with the draft than another title has, and so is not recommended."""
    same_as: int | None = None
    """An earlier title that a reader could not tell from this one."""
    hints: tuple[Hint, ...] = ()
    """On the title, less those that the writer has overruled."""

    @property
    def questions(self) -> list[Hint]:
        return [hint for hint in self.hints if hint.group == "ready" and not hint.blocking]

    @property
    def is_jumbled(self) -> bool:
        return any(hint.id == "jumbled-title" for hint in self.hints)

    @property
    def can_win(self) -> bool:
        is_left_out = self.blocked or self.remote or self.is_jumbled
        return self.draft_probability is not None and not is_left_out


def judge_titles(
    titles: Sequence[str],
    draft: Draft,
    model: Model,
    overruled: Collection[str] = (),
    *,
    all_tied: bool = False,
) -> list[Candidate]:
    """Each title is scored in place of the draft's own. With `all_tied`, none can be remote."""
    if not titles:
        return []
    subject = Subject(Document.read(draft))
    reports = score_titles(draft, titles, model)
    looks = [normalise(title) for title in titles]
    # In lowercase, so that capitals cannot win by seeming to end a sentence.
    appeals = click_appeal(load_clicks().scores([look.lower() for look in looks])).tolist()
    remote = [False] * len(titles) if all_tied else subject.far_behind(titles)
    candidates = []
    for index, (title, report) in enumerate(zip(titles, reports, strict=True)):
        found = [hint for hint in report.hints if hint.place == "title"]
        hints = tuple(hint for hint in found if not _is_overruled(hint, overruled))
        stops = {hint.id for hint in hints if hint.blocking}
        is_vouched_for = any(hint.id == "off-topic-title" and hint not in hints for hint in found)
        first = looks.index(looks[index])
        candidates.append(
            Candidate(
                title=title,
                status=report.status,
                message=report.message,
                probability=report.probability,
                draft_probability=report.draft_probability,
                taste_used=report.taste_used,
                percentile=report.percentile,
                click_appeal=round(appeals[index], 4),
                clickbait="clickbait" in stops if report.status == "scored" else is_bait(title),
                fits="off-topic-title" not in stops if subject.is_known else None,
                blocked=bool(stops),
                remote=remote[index] and not is_vouched_for,
                same_as=first if first < index else None,
                hints=hints,
            )
        )
    return candidates


def _is_overruled(hint: Hint, overruled: Collection[str]) -> bool:
    return hint.id in overruled or f"{hint.id}:{hint.fingerprint}" in overruled
