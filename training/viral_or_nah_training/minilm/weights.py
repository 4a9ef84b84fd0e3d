"""The published weights, downloaded once."""

from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.errors import InputError

_REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"


def published_weights() -> dict[str, Floats]:
    return dict(load_file(_fetch("model.safetensors")))


def published_pieces() -> bytes:
    """One word piece a line."""
    return _fetch("vocab.txt").read_bytes()


def _fetch(name: str) -> Path:
    try:
        return Path(hf_hub_download(_REPOSITORY, name, revision=_REVISION))
    except OSError:
        raise InputError(
            f"Could not download the encoder that training starts from ({_REPOSITORY}, "
            "91 MB, once). Check the connection and try again."
        ) from None
