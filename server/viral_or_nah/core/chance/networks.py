"""The networks that judge a story's wording. Each score is a gain in rank, in deviations."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from viral_or_nah.core.chance.cards import Floats, encode_cards, said_once
from viral_or_nah.core.chance.vocabulary import Vocabulary, entry
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.encoder.runtime import Network

ENCODER, LSTM, LINEAR = "encoder", "lstm", "linear"
"""The members of the ensemble."""
UNLEARNED = "unlearned"
"""The card network's note of the fields that its stories lacked, and that it must not be shown."""
TITLE_PIECES = 30
_CARDS_A_RUN = 256


class CardNetwork:
    """The LSTMs and the linear model, which read the title and the subtitle."""

    def __init__(self, onnx: bytes, vocabulary: Vocabulary) -> None:
        self._network = Network(onnx)
        self.vocabulary = vocabulary
        self.unlearned = self._network.notes[UNLEARNED].split()

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        runs = [
            self._run(stories[start : start + _CARDS_A_RUN])
            for start in range(0, len(stories), _CARDS_A_RUN)
        ]
        return {name: np.concatenate([run[name] for run in runs]) for name in runs[0]}

    def _run(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        """Only the distinct cards are asked about, so an edit to the body asks nothing new."""
        cards = [(story.title, story.subtitle or "") for story in stories]
        rows = {card: row for row, card in enumerate(dict.fromkeys(cards))}
        scores = self._read(*chain.from_iterable(rows))
        return {name: each[[rows[card] for card in cards]] for name, each in scores.items()}

    @remembered
    def _read(self, *texts: str) -> dict[str, Floats]:
        """A title and a subtitle by turns."""
        cards = encode_cards(list(map(Measurements, texts[::2], texts[1::2])), self.vocabulary)
        return self._network.run({"words": cards.without(self.unlearned).words()})


class TitleNetwork:
    """MiniLM, fine-tuned. It shares its pieces and its lowest blocks with the common encoder."""

    def __init__(self, onnx: bytes) -> None:
        self._network = Network(onnx)
        self._common = load_encoder()

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        return {ENCODER: np.array([self._score(story.title) for story in stories], np.float32)}

    @remembered
    def _score(self, title: str) -> float:
        if not said_once(title):
            return 0
        return float(self._common.run(self._network, title_pieces(title)))


def title_pieces(title: str) -> list[int]:
    """Cut from the same tokens as the LSTMs read, so capitals and typography count for nothing."""
    pieces = load_encoder().pieces
    return [pieces.start, *pieces.of_words(map(entry, said_once(title)), TITLE_PIECES), pieces.end]
