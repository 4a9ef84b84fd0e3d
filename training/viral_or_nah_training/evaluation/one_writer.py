"""Between two stories by one writer, does the better one score higher, and does a taste help?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from viral_or_nah.core.chance.taste import taste_gain
from viral_or_nah.core.report import NEAR_TIE
from viral_or_nah.jobs.statistics.audience import FEWEST_STORIES, learn_taste
from viral_or_nah.jobs.statistics.records import PastStory
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.figures import FEWEST_WRITERS, Comparison, Judge

LATER_STORIES = 20
_FEWEST_LATER, _FEWEST_COUNTS, _FEWEST_RUNS = 10, 4, 5
_MANY_EARLIER = 80
_PAST = ["title", "date", "count", "probability", "percentile", "in_publication"]


def judge_one_writer(
    stories: pd.DataFrame, titles: pd.DataFrame, resamples: int
) -> dict[str, Comparison]:
    """`titles` are the same stories, scored by their titles alone and ranked net of length."""
    by_title = metrics.same_writer_pairs(titles, ["score", "tfidf", "probability"])
    called = by_title.probability.abs() >= NEAR_TIE
    kinds = {
        "By the whole score": metrics.same_writer_pairs(stories, ["score", "tfidf"]),
        "By the title alone, net of length": by_title,
        f"The same, where the chances differ by {NEAR_TIE:.0%} or more": by_title[called],
        "The same, where they are too close to call": by_title[~called],
    }
    comparisons = {}
    for kind, pairs in kinds.items():
        wins = metrics.wins_by_writer(pairs)
        if len(wins) >= FEWEST_WRITERS:
            writers = Judge(wins.assign(writer=wins.index, id=wins.index), resamples)
            comparisons[kind] = writers.compare_means(wins.score, wins.tfidf)
    return comparisons


def judge_taste(stories: pd.DataFrame, resamples: int) -> dict[str, Comparison]:
    """Spearman with claps within each run of a writer's stories, with a taste and without."""
    dated = stories[stories.title != ""].dropna(subset=["writer", "date"])
    writers = dated.sort_values(["date", "id"]).groupby("writer")
    runs = pd.DataFrame(
        [run for _, own in writers for run in _runs(own)],
        columns=["id", "writer", "earlier", "with_taste", "without"],
    )
    kinds = {
        f"With {FEWEST_STORIES} or more earlier stories": runs,
        f"With {_MANY_EARLIER} or more": runs[runs.earlier >= _MANY_EARLIER],
    }
    return {
        kind: Judge(part, resamples).compare_means(part.with_taste, part.without)
        for kind, part in kinds.items()
        if len(part) >= _FEWEST_RUNS
    }


def _runs(own: pd.DataFrame) -> Iterator[tuple[str, str, int, float, float]]:
    """Each is judged with the taste of all the stories before it."""
    known = own.assign(count=own.claps, date=own.date.dt.date, percentile=own.percentile // 1)
    past = list(map(PastStory.model_validate, known[_PAST].to_dict("records")))
    for start in range(FEWEST_STORIES, len(own) - _FEWEST_LATER + 1, LATER_STORIES):
        later = own.iloc[start : start + LATER_STORIES]
        if later.claps.nunique() >= _FEWEST_COUNTS:
            taste = learn_taste(past[:start], model_name="")
            gains = np.array([taste_gain(taste, title) if taste else 0 for title in later.title])
            claps, scores = later.claps.to_numpy(), later.score.to_numpy()
            with_taste, without = (metrics.spearman(claps, s) for s in (scores + gains, scores))
            yield later.id.iloc[0], later.writer.iloc[0], start, with_taste, without
