"""From a Draft to its Report: measure, screen, score, then advise and explain."""

from collections.abc import Sequence
from dataclasses import replace

from viral_or_nah.core.chance.calibration import tier_of
from viral_or_nah.core.chance.explanation import explain, without_each_part, without_each_word
from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import Document, measure
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import BASE_RATE, Report
from viral_or_nah.core.review import review
from viral_or_nah.core.screening import screen


def score(draft: Draft, model: Model) -> Report:
    return score_titles(draft, [draft.title], model)[0]


def score_titles(draft: Draft, titles: Sequence[str], model: Model) -> list[Report]:
    """The draft's Report under each title. Its body is read once."""
    document = Document.read(draft)
    return [_report(draft, document.retitled(title), model) for title in titles]


def draft_probabilities(stories: Sequence[Measurements], model: Model) -> list[float | None]:
    """Only each Report's `draft_probability`, which costs far less than its notes."""
    return [
        None if screen(story) else round(model.score(story, {})[0].probability, 4)
        for story in stories
    ]


def title_probabilities(draft: Draft, titles: Sequence[str], model: Model) -> list[float | None]:
    measured = measure(draft)
    return draft_probabilities([replace(measured, title=title) for title in titles], model)


def _report(draft: Draft, document: Document, model: Model) -> Report:
    measured = document.measurements
    if declined := screen(measured):
        return Report(status=declined.status, message=declined.message, model=model.about.name)

    as_written, without_part = model.score(measured, without_each_part(measured))
    without_word = model.estimate(measured, as_written, without_each_word(measured))
    wording = as_written.wording_percentile
    advice = review(document, model.evidence)
    return Report(
        status="scored",
        ready=not any(hint.blocking for hint in advice.hints),
        checked=advice.checked,
        genre=advice.genre,
        probability=round(as_written.probability, 4),
        base_rate=BASE_RATE,
        draft_probability=round(as_written.probability, 4),
        percentile=_whole(as_written.percentile),
        wording_percentile=None if wording is None else _whole(wording),
        tier=tier_of(as_written.percentile, wording),
        viral_claps=model.claps.viral_claps(draft.in_publication),
        claps=model.claps.claps(as_written.percentile, draft.in_publication, draft.usual_claps),
        hints=advice.hints,
        strengths=advice.strengths,
        tips=advice.tips,
        explanation=explain(
            measured.title.split(), as_written.probability, without_part, without_word
        ),
        words=measured.words,
        minutes=measured.minutes and round(measured.minutes, 2),
        model=model.about.name,
    )


def _whole(percentile: float) -> int:
    return min(int(percentile), 99)
