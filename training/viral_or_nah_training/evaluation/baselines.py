"""What the model has to beat."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah_training.examples import Examples

ALPHAS = (1, 3, 10, 30)


class TfidfBaseline:
    """Ridge on the rank, from word 1-2 grams and the model's own numeric inputs, tuned."""

    def __init__(self, examples: Examples) -> None:
        training, validation = examples.split("train"), examples.split("validation")
        self._words = word_grams().fit(card_texts(training))
        learned, held_out = self._features(training), self._features(validation)
        self._ridge = min(
            (Ridge(alpha).fit(learned, training.targets) for alpha in ALPHAS),
            key=lambda ridge: mean_squared_error(validation.targets, ridge.predict(held_out)),
        )

    def scores(self, examples: Examples) -> Floats:
        return np.asarray(self._ridge.predict(self._features(examples)), np.float32)

    def _features(self, examples: Examples) -> sparse.csr_array:
        words = self._words.transform(card_texts(examples))
        return sparse.hstack([words, examples.facts()], format="csr")


def word_grams() -> TfidfVectorizer:
    """Of the product's own tokens. scikit-learn's would drop "I", lone digits and punctuation."""
    return TfidfVectorizer(
        tokenizer=tokenise, token_pattern=None, ngram_range=(1, 2), min_df=3, sublinear_tf=True
    )


def card_texts(examples: Examples) -> Sequence[str]:
    """A story with no title or subtitle says so, which keeps the vocabulary from being empty."""
    texts = (f"{story.title} {story.subtitle or ''}" for story in examples.measurements)
    return [text.strip() or "untitled" for text in texts]


def length_alone(examples: Examples) -> Floats:
    """Longer is better. A story of unknown length stands in the middle."""
    known = examples.minutes[~np.isnan(examples.minutes)]
    return np.nan_to_num(examples.minutes, nan=float(np.median(known)) if len(known) else 0)
