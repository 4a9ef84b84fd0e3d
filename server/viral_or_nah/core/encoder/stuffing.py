"""Whether a title has had keywords added, by half of MiniLM that was fine-tuned to tell."""

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah.core.shipped import COMMON, shipped

STUFFING = COMMON / "stuffing.onnx"
_MOST_PIECES = 48


@remembered
def stuffing_odds(title: str) -> float:
    """Log odds, were half of all titles stuffed."""
    vectors = load_encoder().piece_vectors(marked_pieces(title))
    return float(_network().run({"vectors": vectors})["output"])


def marked_pieces(title: str) -> list[int]:
    """With every mark, since a comma or a colon can make a phrase of a heap."""
    pieces = load_encoder().pieces
    return [pieces.start, *pieces.of_text(title, _MOST_PIECES), pieces.end]


@shipped
def _network() -> Network:
    return Network(STUFFING.read_bytes())
