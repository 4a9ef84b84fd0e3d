"""The networks that judge a story's wording. Each score is a gain in rank, in deviations."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.chance.cards import Floats, encode_cards, said_once
from viral_or_nah.core.chance.vocabulary import Vocabulary, entry
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import Network

ENCODER, LSTM, LINEAR = "encoder", "lstm", "linear"
"""The members of the ensemble."""
UNLEARNED = "unlearned"
"""The card network's note of the fields that its stories lacked, and that it must not be shown."""
TITLE_PIECES = 30
_CARDS_A_RUN = 256


class Members(Protocol):
    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        """Each of its members' scores, by name."""


class CardNetwork:
    """The LSTMs and the linear model, which read the title and the subtitle."""

    def __init__(self, onnx: bytes, vocabulary: Vocabulary) -> None:
        self._network = Network(onnx)
        self.vocabulary = vocabulary
        self.unlearned = self._network.notes[UNLEARNED].split()

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        runs = [
            self._network.run(self._inputs(stories[start : start + _CARDS_A_RUN]))
            for start in range(0, len(stories), _CARDS_A_RUN)
        ]
        return {name: np.concatenate([run[name] for run in runs]) for name in runs[0]}

    def _inputs(self, stories: Sequence[Measurements]) -> Mapping[str, NDArray[Any]]:
        return {"words": encode_cards(stories, self.vocabulary).without(self.unlearned).words()}


class TitleNetwork:
    """MiniLM, fine-tuned. It shares its pieces and its lowest blocks with the common encoder."""

    def __init__(self, onnx: bytes) -> None:
        self._network = Network(onnx)
        self._common = load_encoder()
        # A title seldom changes between keystrokes. Only its hash is kept.
        self._last: tuple[int, float] | None = None

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        """A pass is costly, so each title gets only one."""
        by_title = {title: self._score(title) for title in {story.title for story in stories}}
        return {ENCODER: np.array([by_title[story.title] for story in stories], np.float32)}

    def _score(self, title: str) -> float:
        if not said_once(title):
            return 0
        last = self._last
        if last is None or last[0] != hash(title):
            score = float(self._common.run(self._network, title_pieces(title)))
            last = self._last = (hash(title), score)
        return last[1]


def title_pieces(title: str) -> list[int]:
    """Cut from the same tokens as the LSTMs read, so capitals and typography count for nothing."""
    pieces = load_encoder().pieces
    return [pieces.start, *pieces.of_words(map(entry, said_once(title)), TITLE_PIECES), pieces.end]
