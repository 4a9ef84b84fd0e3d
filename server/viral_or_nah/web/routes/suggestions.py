"""A Draft in; titles, subtitles and topics out."""

from flask import Blueprint

from viral_or_nah.core.draft import parse_draft, parse_record
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.titles.suggestions.records import Earlier, Suggestions
from viral_or_nah.jobs.titles.suggestions.suggest import suggest
from viral_or_nah.web.context import current_language_model, current_model, request_json
from viral_or_nah.web.slow import slow

blueprint = Blueprint("suggestions", __name__)


@blueprint.post("/v1/suggestions")
@slow
def suggest_for_draft(track: Track) -> Suggestions:
    fields = request_json()
    draft, earlier = parse_draft(fields), parse_record(Earlier, fields, "draft")
    return suggest(draft, current_model(), current_language_model(), earlier.written, track)
