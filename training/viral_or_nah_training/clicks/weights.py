"""Ridge regression of a pair's z score on the difference between its headlines' terms."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import aslinearoperator, lsqr
from sklearn.feature_extraction import DictVectorizer

from viral_or_nah.jobs.titles.clicks import PLACE, title_terms
from viral_or_nah_training.clicks.pairs import headlines

WordVectors = Callable[[Sequence[str]], NDArray[np.float32]]

FEWEST_HEADLINES = 3
# Chosen by four-fold cross-validation on the training tests.
_ALPHA = 12
_IDF_SCALE, _MEANING_SCALE, _PLACE_SCALE = 1 / 32, 0.25, 0.2
_USUAL_PAIRS = 6  # four headlines to a test
_WINNER_WEIGHT = 0.75


def fit_weights(pairs: pd.DataFrame, word_vectors: WordVectors) -> dict[str, float]:
    """A weight for each term. A title's score is the sum of its terms' values times these."""
    titles = headlines(pairs)
    terms = [title_terms(title) for title in titles]
    # Headlines that differ only in capitals are one headline.
    distinct = dict(zip(titles.str.lower(), terms, strict=True))
    counts = Counter(term for title in distinct.values() for term in title)
    vectoriser = DictVectorizer().fit([{t: 1 for t, n in counts.items() if n >= FEWEST_HEADLINES}])
    names, values = vectoriser.feature_names_, vectoriser.transform(terms)

    emphasis = np.sqrt(_pair_weights(pairs))
    first, second = (titles.get_indexer(pd.Index(pairs[side])) for side in ("first", "second"))
    differences = sparse.diags(emphasis) @ (values[first] - values[second])
    idf = np.log(len(distinct) / np.array([counts[name] for name in names])) + 1
    basis = _basis(names, idf, word_vectors)
    design = aslinearoperator(differences) @ aslinearoperator(basis)
    solution = lsqr(design, pairs.z * emphasis, damp=np.sqrt(_ALPHA), atol=1e-4, btol=1e-4)[0]
    return dict(zip(names, (basis @ solution).tolist(), strict=True))


def _pair_weights(pairs: pd.DataFrame) -> NDArray[np.float64]:
    """A test of many headlines has many more pairs, but not that much more to teach."""
    in_test = pairs.groupby(["test", "image"], dropna=False).z.transform("size")
    return np.where(pairs.log_ratio.isna(), _WINNER_WEIGHT, (in_test / _USUAL_PAIRS) ** -0.4)


def _basis(
    names: list[str], idf: NDArray[np.float64], word_vectors: WordVectors
) -> sparse.spmatrix:
    """Terms by coefficients: one of each term's own, and some shared by words of like meaning.

    So a word seen in three headlines borrows from its neighbours, and no vector has to ship.
    """
    row_of = {name: row for row, name in enumerate(names)}
    words = [name for name in names if PLACE + name in row_of]
    word_rows, place_rows = ([row_of[mark + word] for word in words] for mark in ("", PLACE))
    own = idf * _IDF_SCALE
    own[place_rows] = 0
    own[[row_of[name] for name in title_terms("") if name in row_of and " " not in name]] = 1

    vectors = sparse.csr_matrix(word_vectors(words))
    rows = sparse.identity(len(names), format="csc")
    meaning = rows[:, word_rows] @ vectors * _MEANING_SCALE
    placed_meaning = rows[:, place_rows] @ vectors * _PLACE_SCALE
    return sparse.hstack([sparse.diags(own), meaning, placed_meaning], format="csr")
