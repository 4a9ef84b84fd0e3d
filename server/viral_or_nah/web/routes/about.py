"""What is running: the product, its version and its model."""

from flask import Blueprint, Response

from viral_or_nah import __version__
from viral_or_nah.web.context import current_model, json_response

blueprint = Blueprint("about", __name__)


@blueprint.get("/v1/health")
def health() -> dict[str, str]:
    return {"product": "viral-or-nah", "version": __version__, "model": current_model().about.name}


@blueprint.get("/v1/model")
def model() -> Response:
    return json_response(current_model().about)
