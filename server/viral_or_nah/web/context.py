"""What a route needs: the model, the request's JSON, and a way to answer with a Record."""

import json

from flask import Response, current_app, request
from werkzeug.exceptions import UnsupportedMediaType

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_JSON_BYTES
from viral_or_nah.core.record import Record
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
