"""A writer's audience: their statistics, with Medium's export if it comes too, or typed claps."""

from flask import Blueprint, Response, request

from viral_or_nah.core.draft import UserRecord, parse_record
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.inputs.drafts.reading import writers_files
from viral_or_nah.inputs.files import parse_json
from viral_or_nah.inputs.tables.cells import parse_typed_claps
from viral_or_nah.inputs.tables.table import read_table
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.statistics.records import History, Meaning
from viral_or_nah.jobs.statistics.review import review
from viral_or_nah.jobs.statistics.stories import the_table
from viral_or_nah.web.context import (
    current_model,
    json_response,
    read_uploads,
    request_json,
    uploaded_files,
)
from viral_or_nah.web.slow import slow

blueprint = Blueprint("statistics", __name__)


class Corrections(UserRecord):
    columns: dict[str, Meaning | None]
    """What columns of these names mean, where the table has them. Null leaves one unread."""


class ClapCounts(Record):
    counts: tuple[int, ...]


@blueprint.post("/v1/claps")
def read_claps() -> Response:
    match request_json():
        case {"text": str(text)}:
            return json_response(ClapCounts(counts=tuple(parse_typed_claps(text))))
    raise InputError('Send the claps as text, such as {"text": "40 125 1.2K"}.')


@blueprint.post("/v1/history")
@slow
def review_history(track: Track) -> History:
    columns = parse_json(request.form.get("columns", "{}"))
    meanings = parse_record(Corrections, {"columns": columns}, "input").columns
    files = uploaded_files()
    # An unpacked export has other pages beside its stories, which are never opened.
    wanted = set(writers_files(name for name, _ in files))
    files = [file for file in files if file[0] in wanted]
    name, data = files.pop(the_table([name for name, _ in files]))
    table = read_table(name, data, meanings=meanings)
    return review(table, read_uploads(files, track), current_model(), track)
