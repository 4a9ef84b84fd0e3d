"""Fit the topics' regression. A topic with few stories leans on the meaning of its own name."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from viral_or_nah.core.encoder.minilm import WIDTH, load_encoder
from viral_or_nah.jobs.titles.topics import Topics, count_mentions, topic_key

# Chosen on the validation split.
_PENALTY = 1.0
_NAME_WEIGHT = 9
_EPOCHS, _BATCHES, _RATE = 8, 20, 0.05

Floats = NDArray[np.float32]


def fit_topics(examples: pd.DataFrame, meanings: Floats, names: Mapping[str, bool]) -> Topics:
    """`names` says of each topic whether it is large. `meanings` are the titles' vectors."""
    keys = [topic_key(name) for name in names]
    chosen = np.array([[key in topics for key in keys] for topics in examples.topics.map(set)])
    # Its stories all carry an archive's own tag, so they say nothing for or against it.
    is_mute = np.array(keys) == examples.archive_tag.fillna("").to_numpy(str)[:, None]
    mentioned = np.array([count_mentions(keys, title) > 0 for title in examples.title])
    name_meanings = load_encoder().embed(list(names))

    # A topic's weights are a shared map of its name's meaning, plus a part of its own.
    prior = _NAME_WEIGHT * np.eye(WIDTH, dtype=np.float32)
    shared, own = np.zeros_like(prior), np.zeros_like(name_meanings)
    biases = np.log(chosen.sum(axis=0, dtype=np.float32) + 0.5)
    adam = _Adam([shared, own, biases])
    random = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for rows in np.array_split(random.permutation(len(examples)), _BATCHES):
            weights = name_meanings @ (prior + shared) + own
            scores = meanings[rows] @ weights.T + biases + mentioned[rows]
            odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * ~is_mute[rows]
            wanted = chosen[rows].astype(np.float32)
            expected = odds * (wanted.sum(axis=1) / odds.sum(axis=1))[:, None]
            errors = _BATCHES * (expected - wanted)
            slope = errors.T @ meanings[rows]
            adam.step(
                name_meanings.T @ slope + _PENALTY * shared,
                slope + _PENALTY * own,
                errors.sum(axis=0),
            )
    weights = name_meanings @ (prior + shared) + own
    return Topics(np.array(list(names)), weights, biases, np.array(list(names.values())))


class _Adam:
    """Changes its parameters in place, at a rate that falls to nothing by the last step."""

    def __init__(self, parameters: list[Floats]) -> None:
        self._states = [(each, np.zeros_like(each), np.zeros_like(each)) for each in parameters]
        self._steps = 0

    def step(self, *slopes: Floats) -> None:
        rate = _RATE * (1 - self._steps / (_EPOCHS * _BATCHES))
        self._steps += 1
        for (parameter, mean, square), slope in zip(self._states, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.99**self._steps)) + 1e-6
            parameter -= rate * mean / (1 - 0.9**self._steps) / spread
