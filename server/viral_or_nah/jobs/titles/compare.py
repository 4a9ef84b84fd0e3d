"""Compare titles for one story, by their chance of going viral and by their appeal to click."""

from collections.abc import Collection, Sequence

from pydantic import Field, ValidationError

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft, Text, parse_draft
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import BASE_RATE
from viral_or_nah.jobs.titles.candidates import Candidate, judge_titles
from viral_or_nah.jobs.titles.clicks import load_clicks
from viral_or_nah.jobs.titles.recommendation import Recommendation, recommend

FEWEST_TITLES, MOST_TITLES = 2, 10


class Comparison(Recommendation):
    titles: tuple[Candidate, ...]
    click_source: str
    base_rate: float = BASE_RATE
    """Beside `draft_probability`."""
    model: str


class _Request(Record):
    titles: list[Text] = Field(fail_fast=True)  # or a long list of numbers is an error for each
    draft: object = None
    overruled: list[Text] = Field(default_factory=list, fail_fast=True)


def parse_request(fields: object) -> tuple[list[str], Draft, set[str]]:
    """The titles, the draft and the overruled findings in decoded JSON."""
    try:
        request = _Request.model_validate(fields, strict=True)
    except ValidationError:
        problem = 'Send an object whose "titles", and any "overruled", are lists of strings.'
        raise _invalid(problem) from None
    draft = Draft() if request.draft is None else parse_draft(request.draft)
    return request.titles, draft, set(request.overruled)


def compare_titles(
    titles: Sequence[str], draft: Draft, model: Model, overruled: Collection[str] = ()
) -> Comparison:
    if not FEWEST_TITLES <= len(titles) <= MOST_TITLES:
        raise _invalid(f"Give {FEWEST_TITLES} to {MOST_TITLES} titles, not {len(titles):,}.")
    titles = [Draft(title=title).title for title in titles]  # holds each to a title's limits
    for number, title in enumerate(titles, start=1):
        if not normalise(title):
            raise _invalid(f"Title {number} is blank.")

    candidates = judge_titles(titles, draft, model, overruled)
    return Comparison(
        **dict(recommend(candidates, load_clicks().facts.close_gap)),
        titles=tuple(candidates),
        click_source=click_source(),
        model=model.about.name,
    )


def click_source() -> str:
    facts = load_clicks().facts
    return (
        f"Click appeal was learned from {facts.tests:,} randomised headline tests at Upworthy, "
        f"{facts.years[0]} to {facts.years[1]}. Medium's readers may differ, "
        "and clicks say little about claps."
    )


def _invalid(message: str) -> InputError:
    return InputError(message, code="invalid_titles")
