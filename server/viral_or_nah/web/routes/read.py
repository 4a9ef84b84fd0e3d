"""A clipboard's contents into a story in Markdown, and such a story back into rich text."""

from flask import Blueprint, Response

from viral_or_nah.core.draft import Draft, Text, UserRecord, parse_record
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.inputs.drafts.paste import read_paste
from viral_or_nah.inputs.rich_text.safe_html import RichText, to_rich_text
from viral_or_nah.web.context import json_response, request_json

blueprint = Blueprint("read", __name__)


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
