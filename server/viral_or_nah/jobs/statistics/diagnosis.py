"""A weak step in words: what happened, what to do, and which of the story's hints bear on it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from viral_or_nah.core.display import counted
from viral_or_nah.core.report import Hint, Place
from viral_or_nah.jobs.statistics import funnel
from viral_or_nah.jobs.statistics.funnel import FEWEST_STORIES, StepComparison, is_read_to_the_end
from viral_or_nah.jobs.statistics.records import Step
from viral_or_nah.jobs.statistics.stories import PublishedStory

_MOST_HINTS = 3
_ADVICE: dict[Step, str] = {
    "reach": "Medium showed it to few people. Give it five topics that describe it and that "
    "readers follow, offer it to a publication, and check it against the distribution guidelines.",
    "views": "It got few views for how often Medium showed it. Views also count search, social "
    "media and email, so it may only have had fewer readers from those. To judge its title and "
    "cover, look at the feed clickthrough rate on its own stats page.",
    "read": "People opened it and left within 30 seconds. Work on the opening: start on what the "
    "title promised.",
    "applause": "People read it and few clapped. Check that it keeps the title's promise, and that "
    "the ending leaves the reader with something.",
}
_FEW_VIEWS = (
    "Few people opened it. Check its topics and publication first, then its title and cover: "
    "without presentations, the figures cannot tell which."
)
_UNFINISHED = (
    "People opened it and did not stay. Work on the opening first, then cut what the title did "
    "not promise."
)
_FAR = 2
_STRANGERS = (
    "It went far beyond your usual audience, and few of those readers clapped. If they came from "
    "search, most could not, and nothing is wrong. If not, work on the ending."
)
_PLACES: dict[Step, tuple[Place, ...]] = {"read": ("opening",), "applause": ("ending", "body")}
_LOST: dict[Step, str] = {
    "reach": "reached few people",
    "views": "got few views for being shown",
    "read": "lost readers early",
    "applause": "got little applause",
}


def in_figures(story: PublishedStory, weak: StepComparison) -> str:
    gauge = weak.gauge
    count = counted(round(story.counts[gauge.count]), gauge.count.removesuffix("s"))
    usual = f"{float(f'{weak.expected:.2g}' if weak.expected > 10 else weak.expected):,.0f}"
    if not gauge.out_of:
        when = " of that time" if story.published else ""
        return f"{count}, where your stories{when} usually get about {usual}."
    length = " of this length" if story.minutes else ""
    return (
        f"{count} from {story.counts[gauge.out_of]:,.0f} {gauge.out_of}, "
        f"where your stories{length} would usually get about {usual}."
    )


def advice_for(
    story: PublishedStory, weak: StepComparison, comparisons: Sequence[StepComparison]
) -> str:
    reach = next((each.ratio for each in comparisons if each.gauge.step == "reach"), 1)
    if weak.gauge.step == "applause" and (reach >= _FAR or story.boosted):
        return _STRANGERS
    if _is_few_views(weak):
        return _FEW_VIEWS
    if weak.gauge.step == "read" and (is_read_to_the_end(story) or not story.published):
        return _UNFINISHED
    return _ADVICE[weak.gauge.step]


def hints_for(
    story: PublishedStory, weak: StepComparison, find_hints: Callable[[], Sequence[Hint]]
) -> tuple[Hint, ...]:
    """A table's text may have lost its layout, so without the export only the title is judged."""
    is_reach = weak.gauge.step == "reach"
    places = ("title", "subtitle") if _is_few_views(weak) else _PLACES.get(weak.gauge.step, ())
    hints = find_hints() if story.exported or is_reach else ()
    bearing = [hint for hint in hints if hint.place in places or (is_reach and hint.blocking)]
    return tuple(hint for hint in bearing if story.exported or hint.place == "title")[:_MOST_HINTS]


def summarise(
    stories: Sequence[PublishedStory], comparisons: Sequence[Sequence[StepComparison]]
) -> str:
    judged = sum(map(bool, comparisons))
    if not (judged or any(story.counts.keys() & {"views", "presentations"} for story in stories)):
        return "To see where a story lost its readers, give its views and reads too."
    if not judged:
        return (
            f"Too little to tell where a story lost its readers: it takes {FEWEST_STORIES} "
            "stories, with enough readers to compare."
        )
    weak = Counter(each.gauge.step for each in map(funnel.weakest, comparisons) if each)
    among = f"your {counted(judged, 'story', 'stories')}"
    among += " with enough readers to tell" if judged < len(stories) else ""
    if not weak:
        return f"Of {among}, none falls clearly short of the others at any step."
    lost = ", ".join(f"{weak[step]:,} {words}" for step, words in _LOST.items() if weak[step])
    return f"Of {among}, {' and '.join(lost.rsplit(', ', 1))}."


def caveats(stories: Sequence[PublishedStory]) -> Iterator[str]:
    if boosted := sum(story.boosted for story in stories):
        yield (
            f"Medium Boosted {counted(boosted, 'story', 'stories')}. That reach is no title's "
            "doing, so it is left out of what has worked, your readers' taste and the score's test."
        )
    read = [story for story in stories if story.counts.keys() >= {"views", "reads"}]
    if len(read) < FEWEST_STORIES:
        return
    if len({is_read_to_the_end(story) for story in read if story.published}) > 1:
        yield (
            "Medium changed what counts as a read on 1 August 2023, so the reads of earlier and "
            "later stories are compared apart."
        )
    if not any(story.published for story in read):
        yield "With no dates, your growth and 2023's new kind of read are not allowed for."
    if not any(story.minutes for story in read):
        yield "With no reading times, length is not allowed for. Long stories get fewer reads."


def _is_few_views(weak: StepComparison) -> bool:
    return (weak.gauge.step, weak.gauge.count) == ("reach", "views")
