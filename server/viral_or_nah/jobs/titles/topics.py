"""Which of Medium's topics writers give to stories of like meaning."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.words import split_words, stem
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.report import Genre
from viral_or_nah.core.shipped import COMMON, shipped

TOPICS = "topics.npz"
HOW_MANY = 5

_MOST_WORDS_IN_A_NAME = 3
_MENTION_WEIGHT, _HEAD_WEIGHT = 1.6, 0.6
_MENTIONS_THAT_COUNT = 4
_RELATED, _INTERCHANGEABLE = 0.6, 0.92  # cosines between two topics' weights
_SYNONYMS = {
    "ux": "user experience",
    **dict.fromkeys(["humour", "comedy", "funny"], "humor"),
    "film": "movies",
    "coronavirus": "covid 19",
    **dict.fromkeys(["poem", "poetry on medium"], "poetry"),
}
# These say what a piece is, which its meaning does not: a tribute reads much like a comic memoir.
_FORMS: dict[str, Genre] = {
    **dict.fromkeys(["humor", "humour", "satire", "comedy", "funny", "parody"], "humour"),
    **dict.fromkeys(["poetry", "poem", "poems", "poetry on medium", "haiku"], "poem"),
    **dict.fromkeys(["fiction", "short story", "flash fiction", "short fiction"], "fiction"),
}


def topic_key(name: str) -> str:
    """What is the same in "Self-Improvement", "self improvement" and "self-improvement"."""
    return " ".join(split_words(name))


def count_mentions(keys: Sequence[str], text: str) -> NDArray[np.float32]:
    words = topic_key(text).split()
    runs = Counter(
        " ".join(words[start : start + length])
        for length in range(1, _MOST_WORDS_IN_A_NAME + 1)
        for start in range(len(words) - length + 1)
    )
    return np.fromiter(map(runs.get, keys, repeat(0)), np.float32, len(keys))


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

    def choose(
        self, meaning: NDArray[np.float32], title: str, body: str = "", genre: Genre | None = None
    ) -> tuple[str, ...]:
        """The likeliest five that differ, with a large topic and a specific one among them."""
        repeats = np.minimum(count_mentions(self.keys, body) / _MENTIONS_THAT_COUNT, 1)
        mentioned = np.maximum(count_mentions(self.keys, title) > 0, repeats * 0.6)
        scores = self.weights @ meaning + self.biases + _MENTION_WEIGHT * mentioned
        chosen: list[int] = []
        for topic in np.argsort(-scores):
            form = _FORMS.get(self.keys[topic], genre)
            is_of_another_form = genre and form != genre and mentioned[topic] < 0.6
            fits = len(chosen) < HOW_MANY - 1 or len(set(self.is_large[[*chosen, topic]])) == 2
            if fits and not (is_of_another_form or any(self._are_one(topic, it) for it in chosen)):
                chosen.append(topic)
            if len(chosen) == HOW_MANY:
                break
        return tuple(str(self.names[topic]) for topic in chosen)

    def _are_one(self, *pair: int) -> bool:
        """As "AI" and "Artificial Intelligence" are, or "Tech" and "Technology"."""
        short, long = sorted((_SYNONYMS.get(self.keys[it], self.keys[it]) for it in pair), key=len)
        is_spelled_alike = (
            short.replace(" ", "") in (long.replace(" ", ""), "".join(it[0] for it in long.split()))
            or list(map(stem, short.split())) == list(map(stem, long.split()))
            or (short.count(" ") == long.count(" ") and long.startswith(short))
        )
        first, second = self.weights[list(pair)]
        likeness = float(first @ second / np.sqrt((first @ first) * (second @ second)))
        return short == long or likeness > (_RELATED if is_spelled_alike else _INTERCHANGEABLE)


def topics_for(document: Document, body_meaning: NDArray[np.float32]) -> tuple[str, ...]:
    head = f"{document.title} {document.subtitle}".strip()
    meaning = body_meaning + (_HEAD_WEIGHT * load_encoder().embed([head])[0] if head else 0)
    unit = np.asarray(meaning / (np.linalg.norm(meaning) or 1), np.float32)
    body = " ".join(passage.text for passage in document.body if passage.role != "code")
    return load_topics().choose(unit, head, body, document.genre)


@shipped
def load_topics() -> Topics:
    with np.load(COMMON / TOPICS) as saved:
        weights = saved["quantised"] * saved["scale"]
        return Topics(saved["names"], weights, saved["biases"], saved["is_large"])
