"""How often the click model picks the winner of an unseen test, beside a word TF-IDF baseline."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

from viral_or_nah.core.record import Record
from viral_or_nah.jobs.titles.clicks import ClickModel
from viral_or_nah_training.clicks.fitting import leads
from viral_or_nah_training.clicks.pairs import folds, headlines, load_pairs, split_pairs
from viral_or_nah_training.evaluation.baselines import ALPHAS, word_grams
from viral_or_nah_training.reporting import (
    Block,
    Estimate,
    Paragraph,
    Table,
    bootstrap,
    paired_difference,
)

_CLEAR_Z = 1.96


class PairAccuracy(Record):
    pairs: int
    model: Estimate
    baseline: Estimate
    difference: Estimate


class ClickAccuracy(Record):
    tests: int
    all_pairs: PairAccuracy
    clear_pairs: PairAccuracy
    """Where the test itself found a significant difference."""
    called_pairs: PairAccuracy
    """Where the model does not say "too close to call"."""


def evaluate_clicks(model: ClickModel, data: Path | None) -> ClickAccuracy:
    return judge_clicks(model, *split_pairs(load_pairs(data)))


def judge_clicks(model: ClickModel, training: pd.DataFrame, test: pd.DataFrame) -> ClickAccuracy:
    test = test.assign(model=leads(model, test), baseline=_tuned_baseline(training, test))
    return ClickAccuracy(
        tests=test.test.nunique(),
        all_pairs=_compare(test),
        clear_pairs=_compare(test[test.z.abs() > _CLEAR_Z]),
        called_pairs=_compare(test[test.model.abs() >= model.facts.close_gap]),
    )


def click_table(accuracy: ClickAccuracy) -> list[Block]:
    kinds = {
        "All": accuracy.all_pairs,
        f"Clear: the test's own z score is beyond {_CLEAR_Z}": accuracy.clear_pairs,
        "Called: not too close to call, by the click model": accuracy.called_pairs,
    }
    rows = [
        [name, f"{k.pairs:,}", f"{k.model:.1%}", f"{k.baseline:.1%}", f"{k.difference:+.1%}"]
        for name, k in kinds.items()
    ]
    method = (
        "How often the headline with the higher click rate was picked, in "
        f"{accuracy.tests:,} Upworthy tests that share no headline with training. Chance is 50%. "
        "The 95% intervals come from resampling whole tests."
    )
    return [
        Paragraph(method),
        Table(["pairs", "n", "click model", "word TF-IDF", "difference"], rows),
    ]


def _compare(pairs: pd.DataFrame) -> PairAccuracy:
    return PairAccuracy(
        pairs=len(pairs),
        model=bootstrap(_accuracy, pairs.z, pairs.model, groups=pairs.test),
        baseline=bootstrap(_accuracy, pairs.z, pairs.baseline, groups=pairs.test),
        difference=paired_difference(
            _accuracy, pairs.z, pairs.model, pairs.baseline, groups=pairs.test
        ),
    )


def _accuracy(z: NDArray[np.float64], lead: NDArray[np.float64]) -> float:
    """A tie earns half, as a tossed coin would."""
    return float(np.sign(z * lead).mean() + 1) / 2


def _tuned_baseline(training: pd.DataFrame, test: pd.DataFrame) -> NDArray[np.float64]:
    kept, validation = next(folds(training, seed=0))
    tried = _baselines(kept, validation, ALPHAS)
    best = np.argmax([_accuracy(validation.z.to_numpy(), lead) for lead in tried])
    return _baselines(training, test, (ALPHAS[best],))[0]


def _baselines(
    training: pd.DataFrame, unseen: pd.DataFrame, alphas: tuple[int, ...]
) -> list[NDArray[np.float64]]:
    words = word_grams()
    words.fit(headlines(training))
    known, new = (
        words.transform(pairs["first"]) - words.transform(pairs["second"])
        for pairs in (training, unseen)
    )
    return [
        Ridge(alpha, fit_intercept=False).fit(known, training.z).predict(new) for alpha in alphas
    ]
