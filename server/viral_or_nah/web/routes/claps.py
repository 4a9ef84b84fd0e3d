"""`POST /v1/claps`: read clap counts as a writer typed them, or as Medium shows them."""

from flask import Blueprint, Response

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.inputs.tables.cells import parse_typed_claps
from viral_or_nah.web.context import json_response, request_json

blueprint = Blueprint("claps", __name__)


class ClapCounts(Record):
    counts: tuple[int, ...]


@blueprint.post("/v1/claps")
def read_claps() -> Response:
    match request_json():
        case {"text": str(text)}:
            return json_response(ClapCounts(counts=tuple(parse_typed_claps(text))))
    raise InputError('Send the claps as text, such as {"text": "40 125 1.2K"}.')
