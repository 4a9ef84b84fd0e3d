"""From a Draft to its Report: measure, screen, score, then advise and explain."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from viral_or_nah.core.chance.calibration import tier_of
from viral_or_nah.core.chance.explanation import (
    explain,
    part_odds,
    without_each_part,
    without_each_word,
)
from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.chance.taste import is_usable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import BASE_RATE, Hint, Report
from viral_or_nah.core.review import review
from viral_or_nah.core.screening import screen

_BESIDE = ThreadPoolExecutor(2)
"""The networks run outside the interpreter's lock, so they need not hold up the notes."""


class Chance(NamedTuple):
    """The figures of a Report that cost far less than its notes. None where it is declined."""

    probability: float | None = None
    """With the audience unknown."""
    percentile: int | None = None
    minutes: float | None = None


def score(draft: Draft, model: Model) -> Report:
    return score_titles(draft, [draft.title], model)[0]


def score_titles(draft: Draft, titles: Sequence[str], model: Model) -> list[Report]:
    """The draft's Report under each title. Its body is read once."""
    document = Document.read(draft)
    return [_report(draft, document.retitled(title), model) for title in titles]


def chance_of(draft: Draft, model: Model) -> Chance:
    document = Document.read(draft)
    measured = document.measurements
    if screen(measured):
        return Chance()
    rating, _ = model.score(_as_scored(document, model), {}, draft.taste)
    minutes = measured.minutes and round(measured.minutes, 2)
    return Chance(round(rating.probability, 4), _whole(rating.percentile), minutes)


def hints_of(draft: Draft, model: Model) -> tuple[Hint, ...]:
    """Only a Report's `hints`."""
    document = Document.read(draft)
    return () if screen(document.measurements) else review(document, model.evidence).hints


def _as_scored(document: Document, model: Model) -> Measurements:
    return model.as_poem(document.measurements) if document.is_verse else document.measurements


def _report(draft: Draft, document: Document, model: Model) -> Report:
    measured = document.measurements
    if declined := screen(measured):
        return Report(status=declined.status, message=declined.message, model=model.about.name)

    story = _as_scored(document, model)
    is_spared = story is not measured
    rated = _BESIDE.submit(model.score, story, without_each_part(story), draft.taste)
    advice = review(document, model.evidence)
    shifts = model.shifts(story, without_each_word(story))
    rating, without_part = rated.result()
    without_word = model.shifted(story, rating, shifts)
    if is_spared:
        without_part["length"] = rating.probability
    by_words = without_part.get("length", rating.probability)
    ordinary, _, whole = chances = [
        model.claps.chance(chance, draft.in_publication, draft.usual_claps)
        for chance in (BASE_RATE, by_words, rating.probability)
    ]
    is_jumbled = any(hint.id == "jumbled-title" for hint in advice.hints)
    wording = None if is_jumbled else rating.wording_percentile
    odds = part_odds(chances, knows_audience=draft.usual_claps is not None, is_poem=is_spared)
    return Report(
        status="scored",
        ready=not any(hint.blocking for hint in advice.hints),
        checked=advice.checked,
        genre=advice.genre,
        probability=round(whole, 4),
        base_rate=round(ordinary, 4),
        draft_probability=round(rating.probability, 4),
        usual_claps=draft.usual_claps,
        odds=None if is_jumbled else odds,
        taste_used=is_usable(draft.taste, model.about.name),
        percentile=_whole(rating.percentile),
        wording_percentile=None if wording is None else _whole(wording),
        tier=None if is_jumbled else tier_of(rating.percentile, wording),
        viral_claps=model.claps.viral_claps(draft.in_publication),
        claps=model.claps.claps(rating.percentile, draft.in_publication, draft.usual_claps),
        hints=advice.hints,
        strengths=advice.strengths,
        tips=advice.tips,
        explanation=explain(story.title.split(), rating.probability, without_part, without_word),
        words=measured.words,
        minutes=measured.minutes and round(measured.minutes, 2),
        model=model.about.name,
    )


def _whole(percentile: float) -> int:
    return min(int(percentile), 99)
