"""How well the scores of a writer's stories agree with what the stories got."""

from collections.abc import Sequence

import numpy as np

from viral_or_nah.core.display import counted
from viral_or_nah.jobs.statistics.records import Agreement, Measure, PastStory, Verdict
from viral_or_nah.jobs.statistics.robust import ranks

FEWEST_STORIES = 20
"""With fewer, the interval would reach more than 0.45 to either side of zero."""

_VERDICTS: dict[Verdict, str] = {
    "better_than_chance": "The score ranked your {stories} by {measure} better than chance",
    "worse_than_chance": "The score ranked your {stories} by {measure} worse than chance, "
    "so trust your own judgement over it",
    "unclear": "On your {stories}, the score's ranking by {measure} cannot be told from chance",
}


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
