"""Pairs of headlines that were tested against each other, on one article with one image.

test, image      the experiment, and the picture that both headlines ran with
first, second    the headlines
z                the first's lead in click rate, in standard errors
log_ratio        the log of its click rate over the second's; NA where only the winner is known
"""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah_training.corpus import fetch

_IDS = {"clickability_test_id": "test", "eyecatcher_id": "image"}
_ARM_COLUMNS = [*_IDS, "headline", "impressions", "clicks"]
_FAILED_RANDOMISATION = ("2013-06-25", "2014-01-11")
# Winners come without counts. Those also found with counts lead by a median of 4.4.
_WINNER_Z = 4.0
_TEST_TENTHS = 2
_FOLDS = 4


def load_pairs(data: Path | None) -> pd.DataFrame:
    arms = pd.concat(
        [
            pd.read_parquet(fetch("headlines/exploratory.parquet", data), columns=_ARM_COLUMNS),
            pd.read_csv(fetch("headlines/confirmatory-sample.csv", data), usecols=_ARM_COLUMNS),
        ]
    )
    winners = pd.read_csv(fetch("headlines/confirmatory-winners.csv", data))
    return make_pairs(arms, winners)


def make_pairs(arms: pd.DataFrame, winners: pd.DataFrame) -> pd.DataFrame:
    both = [_pair_arms(arms.rename(columns=_IDS)), _pair_winners(winners.rename(columns=_IDS))]
    pairs = pd.concat(both).drop_duplicates(["test", "image", "first", "second"])
    return pairs[~started(pairs).between(*_FAILED_RANDOMISATION)].reset_index(drop=True)


def started(pairs: pd.DataFrame) -> "pd.Series[pd.Timestamp]":
    """A test's id begins with its Unix time."""
    return pd.to_datetime(pairs.test.map(lambda test: int(test[:8], 16)), unit="s")


def split_pairs(pairs: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Training and test pairs. No seed has a say, so no model has seen a test pair."""
    is_test = pairs.test.map(lambda test: zlib.crc32(test.encode()) % 10 < _TEST_TENTHS)
    return _hold_out(pairs, is_test)


def folds(pairs: pd.DataFrame, seed: int) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """Training and validation pairs, for each fold of the tests in turn."""
    test_numbers, tests = pd.factorize(pairs.test)
    fold_of_pair = np.random.default_rng(seed).permutation(len(tests))[test_numbers] % _FOLDS
    for fold in range(_FOLDS):
        yield _hold_out(pairs, pd.Series(fold_of_pair == fold, pairs.index))


def _hold_out(pairs: pd.DataFrame, held: "pd.Series[bool]") -> tuple[pd.DataFrame, pd.DataFrame]:
    """The pairs to learn from, and those of `held` that are fair to be judged on."""
    kept, unseen = pairs[~held], pairs[held]
    seen = set(headlines(kept).str.lower())
    recurs = unseen["first"].str.lower().isin(seen) | unseen["second"].str.lower().isin(seen)
    # Pairs without counts were picked for being easy.
    fair = ~unseen.test.isin(unseen.test[recurs]) & unseen.log_ratio.notna() & (unseen.z != 0)
    return kept, unseen[fair]


def headlines(pairs: pd.DataFrame) -> "pd.Index[str]":
    titles: pd.Index[str] = pd.Index([*pairs["first"], *pairs["second"]], dtype=str)
    return titles.unique()


def _pair_arms(arms: pd.DataFrame) -> pd.DataFrame:
    arms = arms.assign(headline=arms.headline.map(normalise))
    arms = arms.groupby(["test", "image", "headline"], as_index=False).sum()
    both = arms.merge(arms, on=["test", "image"], suffixes=("_1", "_2"))
    both = both[(both.headline_1 < both.headline_2) & (both.clicks_1 + both.clicks_2 > 0)]
    lead = both.clicks_1 / both.impressions_1 - both.clicks_2 / both.impressions_2
    pooled = (both.clicks_1 + both.clicks_2) / (both.impressions_1 + both.impressions_2)
    variance = pooled * (1 - pooled) * (1 / both.impressions_1 + 1 / both.impressions_2)
    ratio = (both.clicks_1 + 0.5) / (both.clicks_2 + 0.5) * both.impressions_2 / both.impressions_1
    return both[["test", "image"]].assign(
        first=both.headline_1,
        second=both.headline_2,
        z=lead / np.sqrt(variance),
        log_ratio=np.log(ratio),
    )


def _pair_winners(winners: pd.DataFrame) -> pd.DataFrame:
    one, two = winners.headline_1.map(normalise), winners.headline_2.map(normalise)
    in_order = one < two
    return winners[["test", "image"]].assign(
        first=one.where(in_order, two),
        second=two.where(in_order, one),
        z=np.where((winners.higher_CTR == 1) == in_order, _WINNER_Z, -_WINNER_Z),
    )
