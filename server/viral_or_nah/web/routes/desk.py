"""Many drafts: score and rank uploaded files, or the stories that a browser has kept."""

from flask import Blueprint, Response, request

from viral_or_nah.core.draft import Text, UserRecord, parse_record
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.drafts.reading import read_together, writers_files
from viral_or_nah.inputs.drafts.rows import parse_settings
from viral_or_nah.jobs.desk.scoring import RankedDrafts, rank_drafts, score_one
from viral_or_nah.jobs.desk.sheet import EXPORT_START_BYTES, Sheet, is_export, rank, to_csv
from viral_or_nah.jobs.progress import Track
from viral_or_nah.web.context import (
    current_model,
    json_response,
    read_uploads,
    request_json,
    uploaded_files,
    within_limits,
)
from viral_or_nah.web.slow import slow

blueprint = Blueprint("desk", __name__)


class Folder(UserRecord):
    names: list[Text]
    """The paths of its files, with forward slashes."""


@blueprint.post("/v1/folder")
def choose_files() -> Response:
    """Which are worth uploading, so that pictures and an export's private pages are never sent."""
    folder = parse_record(Folder, request_json(), "folder")
    return json_response(Folder(names=writers_files(folder.names)))


@blueprint.post("/v1/files")
@slow
def rank_files(track: Track) -> RankedDrafts:
    defaults, model = parse_settings(request.form), current_model()
    read = _read_folder if request.form.get("folder") == "true" else read_uploads
    found = read(uploaded_files(), track)
    outcomes = [score_one(each, model, defaults) for each in track(found, "Scoring")]
    return rank_drafts(outcomes, model.about)


@blueprint.post("/v1/ranking")
def rank_rows() -> Response:
    sheet = parse_record(Sheet, request_json(), "sheet")
    return json_response(rank(sheet.rows, current_model().about))


@blueprint.post("/v1/ranking/csv")
def export_rows() -> dict[str, str]:
    return {"csv": to_csv(parse_record(Sheet, request_json(), "sheet"))}


def _read_folder(files: list[tuple[str, bytes]], track: Track) -> list[Reading]:
    drafts = {name: data for name, data in files if not is_export(name, data[:EXPORT_START_BYTES])}
    return within_limits(track(read_together(drafts), "Reading"))
