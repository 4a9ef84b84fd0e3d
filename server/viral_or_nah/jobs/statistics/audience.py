"""A writer's readers: their usual claps, their taste, and how well the score foretells them."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from viral_or_nah.core.chance.taste import write_taste
from viral_or_nah.core.display import counted
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.limits import MAX_USUAL_CLAPS
from viral_or_nah.jobs.statistics.records import Agreement, Measure, PastStory, Verdict
from viral_or_nah.jobs.statistics.robust import Floats, beyond, ranks

LATEST = 10
_ROUGH_BELOW = 3
FEWEST_STORIES, MOST_STORIES = 20, 500
"""With fewer, a correlation's interval would reach more than 0.45 to either side of zero."""
# These four were chosen on prolific writers' later stories, outside the test split.
_NEIGHBOURS, _PENALTY, _STRENGTH = 30, 4, 1.25
_DOUBT = 2
"""The log odds, before any story is seen, that titles make no difference to these readers."""
_VERDICTS: dict[Verdict, str] = {
    "better_than_chance": "The score ranked your {stories} by {measure} better than chance",
    "worse_than_chance": "The score ranked your {stories} by {measure} worse than chance, "
    "so trust your own judgement over it",
    "unclear": "On your {stories}, the score's ranking by {measure} cannot be told from chance",
}


def find_usual_claps(stories: Sequence[PastStory], measure: Measure) -> tuple[float | None, str]:
    """The median of their latest stories, since an audience changes."""
    if measure != "claps":
        return None, f"The table has {measure} but no claps, so it sets no usual claps."
    dated = sorted((story.date, story.title, story.count) for story in stories if story.date)
    claps, which = [story.count for story in stories], ""
    if len(stories) > LATEST and len(dated) >= LATEST:
        claps, which = [count for *_, count in dated[-LATEST:]], "latest "
    usual = median(claps)
    if usual > MAX_USUAL_CLAPS:
        return None, f"A median of {usual:,.0f} is too many to be claps, so it sets no usual claps."
    message = (
        f"Your usual claps are {usual:,.10g}, "
        f"the median of your {which}{counted(len(claps), 'story', 'stories')}."
    )
    if len(claps) < _ROUGH_BELOW:
        message += " With so few, that is a rough guide."
    elif len(claps) > LATEST:
        message += f" With a date for each, only the latest {LATEST} would count."
    return usual, message


def learn_taste(stories: Sequence[PastStory], model_name: str) -> str | None:
    """From what the score leaves unexplained of claps, or else reads, or else any count."""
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
    weights = _STRENGTH * _ridge(beyond(others, meanings), beyond(others, standings))
    return write_taste(weights, meanings.mean(axis=0) @ weights, model_name)


def _standings(counts: Floats, neighbours: int) -> Floats:
    """Each one's rank among the nearest in date, since an audience grows. In deviations."""
    starts = (np.arange(len(counts)) - neighbours // 2).clip(0, max(len(counts) - neighbours, 0))
    margins = [np.sign(counts[n] - counts[s : s + neighbours]).mean() for n, s in enumerate(starts)]
    return np.multiply(margins, np.sqrt(3))


def _ridge(meanings: Floats, surprises: Floats) -> Floats:
    """Its weights, times the probability that they fit more than luck, by marginal likelihood."""
    left, sizes, right = np.linalg.svd(meanings, full_matrices=False)
    along, kept = left.T @ surprises, sizes**2 / (sizes**2 + _PENALTY)
    explained = kept @ along**2 / (surprises @ surprises or 1)
    log_odds = (np.log1p(-kept).sum() - (len(surprises) - 3) * np.log1p(-explained)) / 2 - _DOUBT
    belief = (1 + np.tanh(log_odds / 2)) / 2
    return np.asarray(belief * right.T @ (sizes / (sizes**2 + _PENALTY) * along))


def judge(stories: Sequence[PastStory], measure: Measure) -> tuple[Agreement | None, Verdict, str]:
    pairs = [(story.probability, story.count) for story in stories if story.probability is not None]
    scored = counted(len(pairs), "story", "stories")
    if len(pairs) < FEWEST_STORIES:
        message = f"Too few to tell: {scored} could be scored, and it takes {FEWEST_STORIES}."
        return None, "too_few", message
    scores, counts = np.array(pairs).T
    if not (np.ptp(scores) and np.ptp(counts)):
        return None, "unclear", f"There is no ranking to check: your {scored} all tie."
    spearman = float(np.corrcoef(ranks(scores), ranks(counts))[0, 1])
    # Fisher's transformation, with Fieller's variance for ranks.
    centre = np.arctanh(np.clip(spearman, -0.9999, 0.9999))
    margin = 1.96 * np.sqrt(1.06 / (len(scores) - 3))
    low, high = np.tanh([centre - margin, centre + margin]).round(3).tolist()
    agreement = Agreement(spearman=round(spearman, 3), low=low, high=high)
    verdict: Verdict = "unclear"
    if low > 0 or high < 0:
        verdict = "better_than_chance" if low > 0 else "worse_than_chance"
    message = (
        f"{_VERDICTS[verdict].format(stories=scored, measure=measure)}. The rank correlation is "
        f"{agreement.spearman:z.2f} (95% interval {low:z.2f} to {high:z.2f}), "
        "where 0 is chance and 1 is perfect."
    )
    return agreement, verdict, message
