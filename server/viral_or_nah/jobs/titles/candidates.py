"""What is known of each title for one story, before any is chosen."""

from collections.abc import Sequence
from typing import Literal

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import measure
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
    percentile: int | None = None
    click_appeal: float
    clickbait: bool
    fits: bool | None = None
    """Whether it is about the draft. None when that has too little text to tell."""
    blocked: bool = False
    """It is bait, does not fit, or has another blocking finding, and so is never recommended."""
    remote: bool = False
    """It has far less to do with the draft than another title has, and so is not recommended."""
    same_as: int | None = None
    """An earlier title that a reader could not tell from this one."""
    hints: tuple[Hint, ...] = ()


def judge_titles(
    titles: Sequence[str], draft: Draft, model: Model, *, all_tied: bool = False
) -> list[Candidate]:
    """Each title is scored in place of the draft's own. With `all_tied`, none can be remote."""
    if not titles:
        return []
    subject = Subject(measure(draft).blocks)
    reports = score_titles(draft, titles, model)
    looks = [normalise(title) for title in titles]
    # In lowercase, so that capitals cannot win by seeming to end a sentence.
    appeals = click_appeal(load_clicks().scores([look.lower() for look in looks])).tolist()
    remote = [False] * len(titles) if all_tied else subject.far_behind(titles)
    candidates = []
    for index, (title, report) in enumerate(zip(titles, reports, strict=True)):
        clickbait, fits, first = is_bait(title), subject.fits(title), looks.index(looks[index])
        hints = tuple(hint for hint in report.hints if hint.place == "title")
        candidates.append(
            Candidate(
                title=title,
                status=report.status,
                message=report.message,
                probability=report.probability,
                percentile=report.percentile,
                click_appeal=round(appeals[index], 4),
                clickbait=clickbait,
                fits=fits,
                blocked=clickbait or fits is False or any(hint.blocking for hint in hints),
                remote=remote[index],
                same_as=first if first < index else None,
                hints=hints,
            )
        )
    return candidates
