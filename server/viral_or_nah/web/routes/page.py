"""What is running, and the page, which shares the extension's components and so its folder."""

from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, send_from_directory

from viral_or_nah import __version__
from viral_or_nah.system.extension import source_folder
from viral_or_nah.web.context import current_model, json_response

blueprint = Blueprint("page", __name__)

# Python would ask the Windows registry, which often calls a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@blueprint.get("/v1/health")
def health() -> dict[str, str]:
    return {"product": "viral-or-nah", "version": __version__, "model": current_model().about.name}


@blueprint.get("/v1/model")
def model() -> Response:
    return json_response(current_model().about)


@blueprint.get("/")
def check_page() -> Response:
    return asset("page/index.html")


@blueprint.get("/assets/<path:name>")
def asset(name: str) -> Response:
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix) or abort(404)
    return send_from_directory(source_folder(), name, mimetype=media_type)
