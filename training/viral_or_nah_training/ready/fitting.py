"""Fit a head: logistic regression on a line's terms and on its meaning."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from viral_or_nah.core.encoder.heads import Head, Vector, full_meaning, line_terms, rough_meaning

_FEWEST_SOURCES = 3
_NEARLY_WRONG = -1.5  # log odds
_TERMS_SCALE, _INVERSE_PENALTY = 1.3, 10


def write_head(examples: pd.DataFrame, path: Path) -> None:
    """Real writers' lines are what a head gets wrong, so it is fitted again on its mistakes."""
    is_spare = examples.get("is_spare", pd.Series(False, examples.index)).eq(True).to_numpy()
    _write(examples[~is_spare], path)
    if is_spare.any():
        spares = examples[is_spare]
        mistaken = spares[spares.line.map(Head(path).rough_odds) > _NEARLY_WRONG]
        _write(pd.concat([examples[~is_spare], mistaken]), path)


def _write(examples: pd.DataFrame, path: Path) -> None:
    vectoriser = CountVectorizer(analyzer=line_terms, vocabulary=_common_terms(examples))
    terms = normalize(vectoriser.transform(examples.line))
    np.savez_compressed(
        path,
        terms=np.frombuffer(" ".join(vectoriser.get_feature_names_out()).encode(), np.uint8),
        rough=_fit(examples, terms, rough_meaning),
        full=_fit(examples, terms, full_meaning),
    )


def _common_terms(examples: pd.DataFrame) -> list[str]:
    """A rarer one could give away a story."""
    terms = examples.assign(term=examples.line.map(line_terms)).explode("term")
    sources = terms.groupby("term").source.nunique()
    return list(sources.index[sources >= _FEWEST_SOURCES])


def _fit(
    examples: pd.DataFrame, terms: sparse.csr_matrix, meaning: Callable[[str], Vector]
) -> NDArray[np.float16]:
    meanings = sparse.csr_matrix(np.array([meaning(line) for line in examples.line]))
    features = sparse.hstack([terms * _TERMS_SCALE, meanings])
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=500)
    model.fit(features, examples.label, sample_weight=examples.weight)
    weights = np.append(model.coef_, model.intercept_)
    weights[: terms.shape[1]] *= _TERMS_SCALE
    return weights.astype(np.float16)
