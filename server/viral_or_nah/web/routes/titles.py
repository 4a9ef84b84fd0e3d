"""Two to ten titles in, a Comparison out."""

from flask import Blueprint, Response

from viral_or_nah.jobs.titles.compare import compare_titles, parse_request
from viral_or_nah.web.context import current_model, json_response, request_json

blueprint = Blueprint("titles", __name__)


@blueprint.post("/v1/titles")
def compare() -> Response:
    titles, draft, overruled = parse_request(request_json())
    return json_response(compare_titles(titles, draft, current_model(), overruled))
