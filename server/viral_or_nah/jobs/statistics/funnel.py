"""Where each story lost its readers, against the same writer's other stories, and what to do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from viral_or_nah.core.display import counted
from viral_or_nah.core.report import Hint, Place
from viral_or_nah.jobs.statistics.records import Measure, Step
from viral_or_nah.jobs.statistics.robust import Allowance, expect, periods
from viral_or_nah.jobs.statistics.stories import PublishedStory

READ_REDEFINED = date(2023, 8, 1)
"""Until then a read meant reaching the end. Now it means staying for 30 seconds."""
FEWEST_STORIES = 5
_FEWEST_READERS = 30
_FEWEST_EXPECTED = 5
_STILL_SPREADING = timedelta(days=7)
_STANDS_OUT = -2.0  # standard deviations of this writer's stories
_ALWAYS_STANDS_OUT = 0.1  # of its usual, however widely they vary
_BEYOND_LUCK = -2.6  # standard deviations of the count alone: 1 in 200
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


@dataclass(frozen=True)
class Gauge:
    """How a step is measured: by a count, or by its share of the count before it."""

    step: Step
    count: Measure
    out_of: Measure | None
    matters_below: float
    """A story nearer than this to its usual has nothing worth mending."""
    common_spread: float
    """Of the logarithm, among one writer's stories."""
    length_slope: float = 0
    per_reader: float = 1
    """One reader gives many claps, so they are that much less evidence."""


_REACH = Gauge("reach", "presentations", None, 0.4, 0.7)
# No click rate: views count every arrival, and presentations only Medium's own feeds.
_VIEWS = Gauge("views", "views", "presentations", 0.4, 0.3)
_READ = Gauge("read", "reads", "views", 0.7, 0.15)
_READ_TO_THE_END = replace(_READ, length_slope=-0.5)
_APPLAUSE = Gauge("applause", "fans", "reads", 0.55, 0.35)
_CLAPS = replace(_APPLAUSE, count="claps", per_reader=8)


@dataclass(frozen=True)
class StepComparison:
    gauge: Gauge
    expected: float
    """The count that this writer's stories like this one usually get."""
    ratio: float
    is_weak: bool


def compare(stories: Sequence[PublishedStory]) -> list[list[StepComparison]]:
    """For each story, each step that has the counts to be judged."""
    comparisons: list[list[StepComparison]] = [[] for _ in stories]
    peers: dict[tuple[Gauge, bool], list[int]] = defaultdict(list)
    for index, story in enumerate(stories):
        for gauge in _gauges(story):
            by_reads = "reads" in (gauge.count, gauge.out_of)
            # A read once meant something else, and a Boosted story's audience was given to it.
            apart = is_read_to_the_end(story) if by_reads else story.boosted
            peers[gauge, apart].append(index)
    for (gauge, _), indices in peers.items():
        if len(indices) >= FEWEST_STORIES:
            fewest = _FEWEST_EXPECTED if gauge.out_of else _FEWEST_READERS
            judged = _compare([stories[index] for index in indices], gauge)
            for index, comparison in zip(indices, judged, strict=True):
                if comparison.expected / gauge.per_reader >= fewest:
                    comparisons[index].append(comparison)
    return comparisons


def weakest(comparisons: Sequence[StepComparison]) -> StepComparison | None:
    weak = (comparison for comparison in comparisons if comparison.is_weak)
    return min(weak, key=lambda comparison: comparison.ratio, default=None)


def is_read_to_the_end(story: PublishedStory) -> bool:
    return story.published is not None and story.published < READ_REDEFINED


def _gauges(story: PublishedStory) -> Iterator[Gauge]:
    counts = story.counts
    applause = _APPLAUSE if "fans" in counts else _CLAPS
    gauges = [
        _VIEWS,
        _READ_TO_THE_END if is_read_to_the_end(story) else _READ,
        applause if "reads" in counts else replace(applause, out_of="views"),
    ]
    if not story.published or abs(date.today() - story.published) >= _STILL_SPREADING:
        gauges.insert(0, _REACH if "presentations" in counts else replace(_REACH, count="views"))
    for gauge in gauges:
        enough = not gauge.out_of or counts.get(gauge.out_of, 0) >= _FEWEST_READERS
        if gauge.count in counts and enough:
            yield gauge


def _compare(stories: Sequence[PublishedStory], gauge: Gauge) -> Iterator[StepComparison]:
    counts = np.array([story.counts[gauge.count] for story in stories]) / gauge.per_reader
    bases = np.array([story.counts[gauge.out_of] if gauge.out_of else 1 for story in stories])
    career = periods([story.published for story in stories])
    allowances: list[Allowance] = [(period, 0, 1.5 * gauge.common_spread) for period in career.T]
    if gauge.out_of:
        minutes = np.array([story.minutes for story in stories], dtype=float)
        allowances += [
            (np.log(np.maximum(minutes, 1)), gauge.length_slope, 0.4),
            (np.log(bases), 0, 0.1),  # a wider audience is a colder one
        ]
    # A reader reads once at most, so a high read ratio varies less than a free count would.
    room = max(1 - counts.sum() / bases.sum(), 0.1) if gauge.step == "read" else 1
    outcomes = np.log((counts + 0.5) / bases)
    usual, spread = expect(outcomes, room / (counts + 1), allowances, gauge.common_spread)
    expected = np.exp(usual) * bases
    ratios = (counts + 0.5) / expected
    stands_out = np.log(ratios) / np.sqrt(spread**2 + room / expected) <= _STANDS_OUT
    stands_out |= ratios <= _ALWAYS_STANDS_OUT
    # Square roots make a count's variance the same at every size.
    is_no_luck = 2 * (np.sqrt(counts + 0.5) - np.sqrt(expected)) / np.sqrt(room) <= _BEYOND_LUCK
    is_weak = (ratios <= gauge.matters_below) & stands_out & is_no_luck
    for count, mean, weak in zip(counts.tolist(), expected.tolist(), is_weak.tolist(), strict=True):
        yield StepComparison(gauge, mean * gauge.per_reader, count / mean, weak)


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
    weak = Counter(each.gauge.step for each in map(weakest, comparisons) if each)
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
