"""The lower half of MiniLM, fine-tuned to say one thing about a line."""

from pathlib import Path
from typing import Literal

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah.core.shipped import COMMON, shipped

TunedName = Literal["stuffing", "title-wording"]
"""Whether a title has had keywords added, were half of all titles stuffed, and what its wording
adds to a suggested title's worth."""

_MOST_PIECES = 48


@remembered
def tuned_odds(name: TunedName, line: str) -> float:
    return log_odds(_load(name), line)


def log_odds(network: Network, line: str) -> float:
    return float(load_encoder().run(network, marked_pieces(line)))


def marked_pieces(line: str) -> list[int]:
    """With every mark, since a comma or a colon can make a phrase of a heap."""
    pieces = load_encoder().pieces
    return [pieces.start, *pieces.of_text(line, _MOST_PIECES), pieces.end]


def tuned_path(name: TunedName) -> Path:
    return COMMON / f"{name}.onnx"


@shipped
def _load(name: TunedName) -> Network:
    return Network(tuned_path(name).read_bytes())
