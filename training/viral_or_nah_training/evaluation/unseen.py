"""Later years and other topics, scored by the model as it stood before it had met them."""

import pandas as pd

from viral_or_nah.core.chance.about import Accuracy
from viral_or_nah.core.record import Record
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.baselines import TfidfBaseline
from viral_or_nah_training.evaluation.figures import (
    Comparison,
    Judge,
    Reliability,
    headline_accuracy,
)
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.examples import Examples

UNSEEN_SOURCES = ("cards/politics-2021", "cards/popular-2024")


class TopicFigures(Record):
    spearman: Comparison
    auc: Comparison
    reliability: Reliability


class UnseenFigures(Record):
    headline: Accuracy
    topics: dict[str, TopicFigures]


def withheld(stories: pd.DataFrame) -> "pd.Series[bool]":
    """The unseen sources' stories, and all others by their writers."""
    unseen = stories.source.isin(UNSEEN_SOURCES)
    return unseen | stories.writer.isin(stories.writer[unseen].dropna())


def judge_unseen(scorer: Scorer, examples: Examples, resamples: int) -> UnseenFigures:
    """`scorer` has met none of the withheld stories."""
    baseline = TfidfBaseline(examples.where(~withheld(examples.stories)))
    topics, rated = {}, []
    for source in UNSEEN_SOURCES:
        whole = examples.where(examples.stories.source == source)
        # The recipe was chosen on the earlier half.
        later = whole.where(whole.stories.date > whole.stories.date.median())
        stories, tfidf = scorer.rate(later), baseline.scores(later)
        judge = Judge(stories, resamples)
        topics[source] = TopicFigures(
            spearman=judge.compare(metrics.spearman, stories["rank"], stories.score, tfidf),
            auc=judge.compare(metrics.auc, stories.viral.to_numpy(bool), stories.score, tfidf),
            reliability=judge.reliability(),
        )
        rated.append(stories)
    return UnseenFigures(
        headline=headline_accuracy(pd.concat(rated, ignore_index=True)), topics=topics
    )
