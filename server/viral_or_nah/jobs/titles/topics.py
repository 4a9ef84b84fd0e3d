"""Which of Medium's topics writers give to stories of like meaning."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.shipped import COMMON, shipped

TOPICS = "topics.npz"
HOW_MANY = 5

_MOST_WORDS_IN_A_NAME = 3
_MENTION_WEIGHT = 1.6
_MENTIONS_THAT_COUNT = 4


def topic_key(name: str) -> str:
    """What is the same in "Self-Improvement", "self improvement" and "self-improvement"."""
    return " ".join(re.findall(r"[^\W_]+", name.lower()))


def count_mentions(keys: Sequence[str], text: str) -> NDArray[np.float32]:
    words = topic_key(text).split()
    runs = Counter(
        " ".join(words[start : start + length])
        for length in range(1, _MOST_WORDS_IN_A_NAME + 1)
        for start in range(len(words) - length + 1)
    )
    return np.array([runs.get(key, 0) for key in keys], np.float32)


@dataclass(frozen=True)
class Topics:
    """A softmax regression from the encoder's vector. It holds no story, only a row a topic."""

    names: NDArray[np.str_]
    weights: NDArray[np.float32]
    biases: NDArray[np.float32]
    is_large: NDArray[np.bool_]

    @cached_property
    def keys(self) -> list[str]:
        return [topic_key(name) for name in self.names]

    def choose(self, meaning: NDArray[np.float32], title: str, body: str = "") -> tuple[str, ...]:
        """The likeliest five, with a large topic and a specific one among them."""
        repeats = np.minimum(count_mentions(self.keys, body) / _MENTIONS_THAT_COUNT, 1)
        mentioned = np.maximum(count_mentions(self.keys, title) > 0, repeats * 0.6)
        scores = self.weights @ meaning + self.biases + _MENTION_WEIGHT * mentioned
        chosen: dict[str, int] = {}
        for topic in np.argsort(-scores):
            sizes = {self.is_large[each] for each in (*chosen.values(), topic)}
            if len(chosen) < HOW_MANY - 1 or len(sizes) == 2:
                # "Startup" and "Startups" would waste a place.
                chosen.setdefault(self.keys[topic].replace(" ", "").removesuffix("s"), topic)
            if len(chosen) == HOW_MANY:
                break
        return tuple(str(self.names[topic]) for topic in chosen.values())

    def save(self, path: Path) -> None:
        step = np.abs(self.weights).max() / 127
        whole = np.round(self.weights / step).astype(np.int8)
        np.savez_compressed(
            path,
            names=self.names,
            whole=whole,
            step=step,
            biases=self.biases,
            is_large=self.is_large,
        )


@shipped
def load_topics() -> Topics:
    with np.load(COMMON / TOPICS) as saved:
        weights = saved["whole"] * saved["step"]
        return Topics(saved["names"], weights, saved["biases"], saved["is_large"])
