"""The untuned all-MiniLM-L6-v2, which every model shares: what a text means, as a vector."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.encoder.pieces import WordPieces
from viral_or_nah.core.encoder.runtime import Network, side_by_side
from viral_or_nah.core.shipped import COMMON, shipped

ENCODER, PIECES, PIECE_VECTORS = "encoder.onnx", "pieces.txt", "pieces.npz"
BASE = "base.onnx"
"""Its lowest blocks, on which both the untuned encoder and fine-tuned ones stand."""
ON_BASE = "on_base"
"""The note of a network that does. Any other is whole, and reads the pieces' vectors itself."""

WIDTH = 384
MOST_PIECES = 128
"""About a hundred words. The rest of a text is not read."""


class Encoder:
    def __init__(self) -> None:
        self.pieces = WordPieces((COMMON / PIECES).read_text(encoding="utf-8").split())
        with np.load(COMMON / PIECE_VECTORS) as table:
            self._quantised, self._scales = table["whole"], table["steps"]
        self._base = Network((COMMON / BASE).read_bytes())
        self.network = Network((COMMON / ENCODER).read_bytes())

    def embed(self, texts: Iterable[str]) -> NDArray[np.float32]:
        """Unit vectors. Each text is run alone, since quantised rows would sway one another."""
        meanings = side_by_side(partial(_meaning, self), texts)
        return np.array(meanings, np.float32).reshape(-1, WIDTH)

    def run(self, network: Network, ids: Sequence[int]) -> NDArray[np.float32]:
        """What a MiniLM, untuned or fine-tuned, makes of one text's pieces."""
        inputs = {"vectors": self.piece_vectors(ids)}
        if ON_BASE in network.notes:
            inputs = {"states": self._base.run(inputs)["output"]}
        return network.run(inputs)["output"]

    def piece_vectors(self, ids: Sequence[int] | NDArray[np.int32]) -> NDArray[np.float32]:
        vectors: NDArray[np.float32] = self._quantised[ids] * self._scales[ids]
        return vectors


@remembered
def _meaning(encoder: Encoder, text: str) -> NDArray[np.float32]:
    pieces = encoder.pieces
    ids = [pieces.start, *pieces.of_text(text, MOST_PIECES - 2), pieces.end]
    mean = encoder.run(encoder.network, ids).ravel()
    unit: NDArray[np.float32] = mean / np.linalg.norm(mean)
    return unit


@shipped
def load_encoder() -> Encoder:
    return Encoder()
