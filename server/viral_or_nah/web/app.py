"""The Flask app. It keeps nothing between requests but the model."""

import io
from typing import IO

from flask import Flask, Request

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.limits import MAX_FILES, MAX_UPLOAD_BYTES
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.web.failures import answer_failure
from viral_or_nah.web.guards import guard
from viral_or_nah.web.routes import desk, page, statistics, writing


class _InMemoryRequest(Request):
    """Werkzeug would write an upload of more than 500 kB to a temporary file."""

    def _get_file_stream(self, *args: object, **kwargs: object) -> IO[bytes]:
        return io.BytesIO()


def create_app(model: Model, language_model: LanguageModel | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.request_class = _InMemoryRequest
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_BYTES
    app.config["MAX_FORM_PARTS"] = 2 * MAX_FILES  # Routes count the files, and name that limit.
    app.extensions["model"] = model
    app.extensions["language_model"] = language_model
    app.register_error_handler(Exception, answer_failure)
    guard(app)
    for routes in (desk, page, statistics, writing):
        app.register_blueprint(routes.blueprint)
    return app
