"""Learn what a writer's own readers favour, from what the score leaves unexplained."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from viral_or_nah.core.chance.taste import write_taste
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.statistics.records import PastStory

Values = NDArray[np.float64]

FEWEST_STORIES, MOST_STORIES = 20, 500
# These four were chosen on prolific writers' later stories, outside the test split.
_NEIGHBOURS, _PENALTY, _STRENGTH = 30, 4, 1.25
_DOUBT = 2
"""The log odds, before any story is seen, that titles make no difference to these readers."""


def learn_taste(stories: Sequence[PastStory], model_name: str) -> str | None:
    """From claps, or else reads, or else whatever was counted. None with too few stories."""
    known = [story for story in stories if story.title and story.percentile is not None]
    dated = [story for story in known if story.date]
    in_order = len(dated) > len(known) / 2
    if in_order:
        known = sorted(dated, key=lambda story: (story.date, story.title))
    known = known[-MOST_STORIES:]
    by_reads = all(story.claps is None and story.reads is not None for story in known)
    counts = np.array([story.reads if by_reads else story.count for story in known], float)
    if len(known) < FEWEST_STORIES or not np.ptp(counts):
        return None
    meanings = load_encoder().embed([story.title for story in known]).astype(float)
    standings = _standings(counts, _NEIGHBOURS if in_order else len(known))
    others = np.array([(1, story.percentile, bool(story.in_publication)) for story in known], float)
    weights = _STRENGTH * _ridge(_beyond(others, meanings), _beyond(others, standings))
    return write_taste(weights, meanings.mean(axis=0) @ weights, model_name)


def _standings(counts: Values, neighbours: int) -> Values:
    """Each one's rank among the nearest in date, since an audience grows. In deviations."""
    starts = (np.arange(len(counts)) - neighbours // 2).clip(0, max(len(counts) - neighbours, 0))
    margins = [np.sign(counts[n] - counts[s : s + neighbours]).mean() for n, s in enumerate(starts)]
    return np.multiply(margins, np.sqrt(3))


def _beyond(others: Values, values: Values) -> Values:
    return np.asarray(values - others @ np.linalg.lstsq(others, values, rcond=None)[0])


def _ridge(meanings: Values, surprises: Values) -> Values:
    """Its weights, times the probability that they fit more than luck, by marginal likelihood."""
    left, sizes, right = np.linalg.svd(meanings, full_matrices=False)
    along, kept = left.T @ surprises, sizes**2 / (sizes**2 + _PENALTY)
    explained = kept @ along**2 / (surprises @ surprises or 1)
    log_odds = (np.log1p(-kept).sum() - (len(surprises) - 3) * np.log1p(-explained)) / 2 - _DOUBT
    belief = (1 + np.tanh(log_odds / 2)) / 2
    return np.asarray(belief * right.T @ (sizes / (sizes**2 + _PENALTY) * along))
