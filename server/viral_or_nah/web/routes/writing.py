"""One draft: its Report, its titles, and its way from and to the clipboard."""

from flask import Blueprint, Response

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Block, Draft, Text, UserRecord, parse_draft, parse_record
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.core.scoring import score
from viral_or_nah.inputs.drafts.paste import read_paste
from viral_or_nah.inputs.rich_text.safe_html import RichText, to_rich_text
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.titles.compare import compare_titles, parse_request
from viral_or_nah.jobs.titles.suggestions.records import SuggestionOptions, Suggestions
from viral_or_nah.jobs.titles.suggestions.suggest import suggest
from viral_or_nah.web.context import (
    current_language_model,
    current_model,
    json_response,
    request_json,
)
from viral_or_nah.web.slow import slow

blueprint = Blueprint("writing", __name__)


class Outline(Record):
    blocks: tuple[Block, ...]


class Paste(UserRecord):
    text: Text | None = None
    html: Text | None = None
    fragment: bool = False
    """It goes into the middle of a story, so no title is taken from it."""


class PastedStory(Record):
    title: str
    subtitle: str
    body: str
    title_guessed: bool
    complete: bool


class MarkdownStory(UserRecord):
    title: Text = ""
    subtitle: Text = ""
    body: Text = ""


@blueprint.post("/v1/score")
def score_draft() -> Response:
    return json_response(score(parse_draft(request_json()), current_model()))


@blueprint.post("/v1/blocks")
def outline() -> Response:
    """The blocks that a hint's `block` counts."""
    return json_response(Outline(blocks=measure(parse_draft(request_json())).blocks))


@blueprint.post("/v1/titles")
def compare() -> Response:
    titles, draft, overruled = parse_request(request_json())
    return json_response(compare_titles(titles, draft, current_model(), overruled))


@blueprint.post("/v1/suggestions")
@slow
def suggest_for_draft(track: Track) -> Suggestions:
    fields = request_json()
    draft, options = parse_draft(fields), parse_record(SuggestionOptions, fields, "draft")
    return suggest(draft, current_model(), current_language_model(), options, track)


@blueprint.post("/v1/read")
def read() -> Response:
    paste = parse_record(Paste, request_json(), "paste")
    if paste.text is None and paste.html is None:
        raise InputError("Send text, html or both.", code="invalid_paste")
    story = read_paste(paste.text or "", paste.html or "", paste.fragment)
    story.to_draft()  # for its limits
    return json_response(PastedStory.model_validate(story, from_attributes=True))


@blueprint.post("/v1/render")
def render() -> Response:
    story = parse_record(MarkdownStory, request_json(), "story")
    Draft(**story.model_dump())  # for its limits
    rich_text: RichText = to_rich_text(story.title, story.subtitle, story.body)
    return json_response(rich_text)
