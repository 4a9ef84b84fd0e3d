"""Decide which features hold: in training, again on held-out writers, and beyond technology."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from viral_or_nah.core.chance.evidence import Effect, Evidence
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah_training.evidence.features import Feature, find_features
from viral_or_nah_training.evidence.ratio import viral_ratio

SMALLEST_RATIO = 1.1
"""Any less is not worth a writer's attention."""
_LENGTH_BANDS = (0, 3, 6)  # minutes; unknown length is a band of its own


def measure_evidence(stories: pd.DataFrame, measurements: Sequence[Measurements]) -> Evidence:
    """`measurements` are those of the corpus's `stories`, in row order."""
    stories = stories.reset_index(drop=True)
    bands = np.digitize([story.minutes or 0 for story in measurements], _LENGTH_BANDS, right=True)
    outcomes = stories[["viral", "split", "general_interest", "writer"]].assign(
        stratum=stories.assign(band=bands)
        .groupby(["in_publication", "band"], dropna=False)
        .ngroup()
    )
    effects = {each.id: _test(each, outcomes) for each in find_features(stories, measurements)}
    return Evidence(effects=effects, within_writers=True)


def _test(feature: Feature, outcomes: pd.DataFrame) -> Effect:
    stories = outcomes.assign(have=feature.have).dropna().astype({"have": bool})
    deciding = stories[stories.split != "test"]
    training = viral_ratio(stories[stories.split == "train"])
    validation = viral_ratio(stories[stories.split == "validation"])
    general_interest = viral_ratio(deciding[deciding.general_interest])

    # A user's own table has no general-interest part: its stories are the ones that matter.
    checks = [validation, general_interest] if outcomes.general_interest.any() else [validation]
    # These samples are too small to ask more of than the same direction.
    recurs = all(ratio and ratio.value > 1 for ratio in checks)
    is_clear = bool(training and training.low > 1 and training.value >= SMALLEST_RATIO)
    return Effect(
        having=feature.having,
        lacking=feature.lacking,
        holds=is_clear and recurs,
        overall=viral_ratio(deciding),
        training=training,
        validation=validation,
        general_interest=general_interest,
        test=viral_ratio(stories[stories.split == "test"]),
    )
