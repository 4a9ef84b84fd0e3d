"""A taste: the direction, among titles' meanings, that one writer's readers have favoured.

It travels as text: the name of the model whose score it corrects, and a byte for each weight.
"""

import base64
import re

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.encoder.minilm import WIDTH, load_encoder

_STEP = 0.01
_WEIGHTS = re.compile(r"[A-Za-z0-9_-]{514}==")  # one for each of WIDTH, and the level
_LARGEST_GAIN = 0.8


def write_taste(weights: NDArray[np.float64], level: float, model_name: str) -> str:
    """`level` is what the weights give the writer's average title."""
    steps = (np.append(weights, level) / _STEP).round().clip(-127, 127).astype(np.int8)
    return f"{model_name}:{base64.urlsafe_b64encode(steps.tobytes()).decode()}"


def is_usable(taste: str | None, model_name: str) -> bool:
    name, _, weights = (taste or "").rpartition(":")
    return name == model_name and bool(_WEIGHTS.fullmatch(weights))


def taste_gain(taste: str, title: str) -> float:
    """What a usable taste adds to a title's score."""
    if not title.strip():
        return 0
    weights = np.frombuffer(base64.urlsafe_b64decode(taste.rpartition(":")[2]), np.int8) * _STEP
    gain = load_encoder().embed([title])[0] @ weights[:WIDTH] - weights[WIDTH]
    return float(_LARGEST_GAIN * np.tanh(gain / _LARGEST_GAIN))
