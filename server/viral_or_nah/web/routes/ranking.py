"""Rank, or write as CSV, the stories that a browser has kept."""

from flask import Blueprint, Response

from viral_or_nah.core.draft import parse_record
from viral_or_nah.jobs.desk.export import to_csv
from viral_or_nah.jobs.desk.ranking import Sheet, rank
from viral_or_nah.web.context import current_model, json_response, request_json

blueprint = Blueprint("ranking", __name__)


@blueprint.post("/v1/ranking")
def rank_rows() -> Response:
    return json_response(rank(_sheet().rows, current_model().about))


@blueprint.post("/v1/ranking/csv")
def export_rows() -> dict[str, str]:
    return {"csv": to_csv(_sheet())}


def _sheet() -> Sheet:
    return parse_record(Sheet, request_json(), "sheet")
