"""Open a model folder of format 1, with the chances that it always gave.

Its networks join the ensemble as they are. All that they need is the inputs that they were trained
on, which today's models do without: capitals, images, and the body's sentences.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from viral_or_nah.core.chance.cards import SUBTITLE_TOKENS, TITLE_TOKENS, Floats
from viral_or_nah.core.chance.networks import CardNetwork
from viral_or_nah.core.chance.vocabulary import SEPARATOR, UNKNOWN_TEXT, Vocabulary, pad
from viral_or_nah.core.chance.weights import ramps
from viral_or_nah.core.document.measurements import Measurements, Tokens
from viral_or_nah.core.document.tokens import normalise, split_tokens
from viral_or_nah.core.encoder.runtime import Network

BODY_NETWORK, CLICK_NETWORK = "body.onnx", "clicks.onnx"

_NONE, _LOWER, _CAPITALISED, _UPPER, _MIXED, _NUMBER, _MARK, _SHAPES = range(8)
_SENTENCE_TOKENS, _SENTENCES_A_RUN = 48, 32
_STEADYING_TOKENS, _LARGEST_BODY_EFFECT = 300, 0.3


def upgraded(manifest: dict[str, Any]) -> dict[str, Any]:
    """Its figures stay in its model card: today's evaluation would not know how to read them."""
    about = manifest["about"]
    parts = ["title", "subtitle", "length", "images", *["body"] * about["body_words_help"]]
    return manifest | {
        "about": about | {"made_from": parts},
        "weights": {"members": {"score": 1, "body": 1}},
        "wording": None,
        "metrics": {},
    }


class CasedCardNetwork(CardNetwork):
    """Its output `score` holds the LSTMs, the linear model, the length and the guard."""

    def _run(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        words, shapes = zip(*map(self._tokens, stories), strict=True)
        longest = max(map(len, words))
        columns = {
            "minutes": [story.minutes for story in stories],
            "has_image": [story.images and 1 for story in stories],
            "in_publication": [story.in_publication for story in stories],
        }
        known = np.array(list(columns.values()), np.float32).T
        known[:, [name in self.unlearned for name in columns]] = np.nan
        values = np.nan_to_num(np.hstack([ramps(known[:, 0]), known[:, 1:] * 2 - 1]))
        facts = np.hstack([values, np.isnan(known)], dtype=np.float32)
        tokens = {"words": pad(words, longest), "shapes": pad(shapes, longest)}
        return self._network.run({**tokens, "facts": facts})

    def _tokens(self, story: Measurements) -> tuple[list[int], list[int]]:
        """Each token's id, and a number for its shape, the one before, and the text it is in."""
        title = self._encode("title", story.title.strip() or None, TITLE_TOKENS)
        subtitle = self._encode("subtitle", story.subtitle, SUBTITLE_TOKENS)
        words, shapes = zip(*title, (SEPARATOR, _NONE), *subtitle, strict=True)
        pairs = [
            shape + _SHAPES * (before + _SHAPES * (place > len(title)))
            for place, (shape, before) in enumerate(zip(shapes, (_NONE, *shapes), strict=False))
        ]
        return list(words), pairs

    def _encode(self, field: str, text: str | None, most: int) -> list[tuple[int, int]]:
        if text is None or field in self.unlearned:
            return [(UNKNOWN_TEXT, _NONE)]
        tokens = split_tokens(normalise(text))[:most]
        ids = self.vocabulary.encode(map(str.lower, tokens))
        return list(zip(ids, map(_shape, tokens), strict=True))


class BodyNetwork:
    def __init__(self, onnx: bytes, vocabulary: Vocabulary) -> None:
        self._network = Network(onnx)
        self._vocabulary = vocabulary

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        effects = {body: self._effect(body) for body in {story.sentences for story in stories}}
        return {"body": np.array([effects[story.sentences] for story in stories], np.float32)}

    def _effect(self, sentences: Sequence[Tokens]) -> float:
        rows = [
            self._vocabulary.encode(sentence[start : start + _SENTENCE_TOKENS])
            for sentence in sorted(sentences, key=len)
            for start in range(0, len(sentence), _SENTENCE_TOKENS)
        ]
        total = 0.0
        for start in range(0, len(rows), _SENTENCES_A_RUN):
            batch = rows[start : start + _SENTENCES_A_RUN]
            total += float(self._network.run({"words": pad(batch, max(map(len, batch)))})["effect"])
        mean = total / (sum(map(len, rows)) + _STEADYING_TOKENS)
        return float(_LARGEST_BODY_EFFECT * np.tanh(mean / _LARGEST_BODY_EFFECT))


def _shape(token: str) -> int:
    tests = {
        _NUMBER: token[0].isdigit(),
        _CAPITALISED: token.istitle(),
        _LOWER: token.islower(),
        _UPPER: token.isupper(),
        _MIXED: token.isalnum(),
    }
    return next((shape for shape, holds in tests.items() if holds), _MARK)
