"""How many of the five topics suggested from a title its writer chose, beside a baseline."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from viral_or_nah.jobs.titles.topics import HOW_MANY, Topics, topic_key
from viral_or_nah_training.reporting import bootstrap


def accuracy_table(
    topics: Topics, learned: pd.DataFrame, tested: pd.DataFrame, meanings: NDArray[np.float32]
) -> Iterator[str]:
    """Lines of Markdown. `meanings` are the vectors of the `tested` titles."""
    popular = set(
        learned[learned.general_interest].topics.explode().value_counts().index[:HOW_MANY]
    )
    ours = [
        set(map(topic_key, topics.choose(*pair)))
        for pair in zip(meanings, tested.title, strict=True)
    ]
    results = tested.assign(
        ours=[
            len(five.intersection(chosen)) for five, chosen in zip(ours, tested.topics, strict=True)
        ],
        popular=[len(popular.intersection(chosen)) for chosen in tested.topics],
    )
    yield "| titles | topics from | the writer chose | at least one |"
    yield "|---|---|--:|--:|"
    sources = [(name, rows) for name, rows in results.groupby("source") if len(rows) >= 200]
    for name, rows in [("all", results), *sources]:
        for column, label in (("ours", "the title"), ("popular", "the five most used")):
            mean = bootstrap(np.mean, rows[column], groups=rows.writer)
            some = bootstrap(np.mean, rows[column] > 0, groups=rows.writer)
            yield f"| {name} ({len(rows):,}) | {label} | {mean:.2f} | {some:.0%} |"
