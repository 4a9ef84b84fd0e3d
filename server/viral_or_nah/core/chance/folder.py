"""A model folder: its files, and the JSON that describes them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Self

from pydantic import JsonValue, PositiveInt

from viral_or_nah.core.chance import format1
from viral_or_nah.core.chance.about import About
from viral_or_nah.core.chance.calibration import Calibration, WordingScale
from viral_or_nah.core.chance.claps import ClapForecast
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.chance.weights import Weights
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.core.shipped import SHIPPED

FORMAT_VERSION = 3
MANIFEST, MODEL_CARD = "model.json", "MODEL_CARD.md"
VOCABULARY, CARD_NETWORK, TITLE_NETWORK = "vocabulary.txt", "card.onnx", "title.onnx"
WEIGHT_FILES = {
    1: (VOCABULARY, CARD_NETWORK, format1.BODY_NETWORK, format1.CLICK_NETWORK),
    2: (VOCABULARY, CARD_NETWORK, TITLE_NETWORK),
    3: (VOCABULARY, CARD_NETWORK, TITLE_NETWORK),
}
"""By format. In 3, the title network lacks the blocks that it shares with the common encoder."""


class _Versioned(Record):
    format_version: PositiveInt


class Manifest(_Versioned):
    about: About
    weights: Weights
    calibration: Calibration
    wording: WordingScale | None
    """None in format 1, whose score cannot be parted into wording and length."""
    claps: ClapForecast
    evidence: Evidence
    metrics: dict[str, JsonValue]
    """Everything that the model card reports. Only the training package reads it."""
    data_hashes: dict[str, str]
    file_hashes: dict[str, str]


@dataclass(frozen=True)
class ModelFolder:
    manifest: Manifest
    files: Mapping[str, bytes]

    @classmethod
    def read(cls, path: Path | None = None) -> Self:
        """The shipped model unless a path is given."""
        path = path or SHIPPED
        if not (path / MANIFEST).is_file():
            raise InputError(f"{path} is not a model folder: it has no {MANIFEST}.")
        manifest = _parse_manifest(path)
        names = WEIGHT_FILES[manifest.format_version]
        files = {name: (path / name).read_bytes() for name in names if (path / name).exists()}
        hashes = file_hashes(files)
        for name in names:
            if name not in files or hashes[name] != manifest.file_hashes.get(name):
                raise _damaged(path, f"{name} {'has changed' if name in files else 'is missing'}")
        return cls(manifest, files)


def file_hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: sha256(content).hexdigest() for name, content in files.items()}


def _parse_manifest(path: Path) -> Manifest:
    text = (path / MANIFEST).read_bytes()
    try:
        version = _Versioned.model_validate_json(text).format_version
        if version > FORMAT_VERSION:
            raise InputError(
                f"The model in {path} has format {version}, newer than this release reads "
                f"({FORMAT_VERSION}). Update Viral or Nah to use it."
            )
        fields = json.loads(text)
        return Manifest.model_validate(format1.upgraded(fields) if version == 1 else fields)
    except (ValueError, KeyError, TypeError):
        raise _damaged(path, f"{MANIFEST} cannot be read") from None


def _damaged(path: Path, how: str) -> InputError:
    return InputError(f"The model in {path} is damaged: {how}. Copy or train it again.")
