"""A writer's usual claps: the median of their latest stories, since an audience changes."""

from collections.abc import Sequence
from statistics import median

from viral_or_nah.core.display import counted
from viral_or_nah.core.limits import MAX_USUAL_CLAPS
from viral_or_nah.jobs.statistics.records import Measure, PastStory

LATEST = 10
_ROUGH_BELOW = 3


def find_usual_claps(stories: Sequence[PastStory], measure: Measure) -> tuple[float | None, str]:
    if measure != "claps":
        return None, f"The table has {measure} but no claps, so it sets no usual claps."
    dated = sorted((story.date, story.title, story.count) for story in stories if story.date)
    if len(stories) > LATEST and len(dated) >= LATEST:
        claps, which = [count for *_, count in dated[-LATEST:]], "latest "
    else:
        claps, which = [story.count for story in stories], ""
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
