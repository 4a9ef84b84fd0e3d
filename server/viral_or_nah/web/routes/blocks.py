"""`POST /v1/blocks`: a draft's body as the blocks that a hint's `block` counts."""

from flask import Blueprint, Response

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Block, parse_draft
from viral_or_nah.core.record import Record
from viral_or_nah.web.context import json_response, request_json

blueprint = Blueprint("blocks", __name__)


class Outline(Record):
    blocks: tuple[Block, ...]


@blueprint.post("/v1/blocks")
def outline() -> Response:
    return json_response(Outline(blocks=measure(parse_draft(request_json())).blocks))
