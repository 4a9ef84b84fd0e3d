"""What a route needs: the model, the request's JSON or files, and a way to answer with a Record."""

import json
from collections.abc import Iterable
from itertools import chain, starmap

from flask import Response, current_app, request
from werkzeug.exceptions import UnsupportedMediaType

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from viral_or_nah.core.record import Record
from viral_or_nah.inputs.drafts.outcomes import Reading, SourcedDraft
from viral_or_nah.inputs.drafts.reading import read_bytes
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.titles.language_model.local import LanguageModel


def current_model() -> Model:
    model: Model = current_app.extensions["model"]
    return model


def current_language_model() -> LanguageModel | None:
    language_model: LanguageModel | None = current_app.extensions["language_model"]
    return language_model


def request_json() -> object:
    # A web form cannot send this type, so it is a second lock behind the check of origins.
    if not request.is_json:
        raise UnsupportedMediaType("Send JSON, with the header Content-Type: application/json.")
    request.max_content_length = MAX_JSON_BYTES
    try:
        return json.loads(request.get_data(cache=False))
    except RecursionError:
        raise InputError("The JSON is nested too deeply.", code="invalid_json") from None
    except ValueError as error:
        raise InputError(f"The request is not JSON: {error}", code="invalid_json") from None


def json_response(record: Record) -> Response:
    return Response(record.model_dump_json(), mimetype="application/json")


def uploaded_files() -> list[tuple[str, bytes]]:
    """Each file's name and bytes."""
    files = [
        (file.filename, file.read()) for file in request.files.getlist("files") if file.filename
    ]
    if not files:
        raise InputError("Send multipart/form-data with one or more files named `files`.")
    return files


def read_uploads(files: list[tuple[str, bytes]], track: Track) -> list[Reading]:
    return within_limits(track(chain.from_iterable(starmap(read_bytes, files)), "Reading"))


def within_limits(reading: Iterable[Reading]) -> list[Reading]:
    """An answer holds every draft at once, so their number and length are limited."""
    found: list[Reading] = []
    characters = 0
    for each in reading:
        found.append(each)
        characters += _characters(each.draft) if isinstance(each, SourcedDraft) else 0
        if len(found) > MAX_FILES or characters > MAX_UPLOAD_BYTES:
            raise TooLargeError(
                f"The limit for one upload is {MAX_FILES:,} drafts and {MAX_UPLOAD_BYTES:,} "
                "characters. The command `von score` takes any number."
            )
    return found


def _characters(draft: Draft) -> int:
    return len(draft.body or "") + sum(len(block.text) for block in draft.blocks or ())
