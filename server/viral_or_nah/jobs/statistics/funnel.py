"""Where each story lost its readers, against the same writer's other stories."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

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
    allowances = [Allowance(period, 0, 1.5 * gauge.common_spread) for period in career.T]
    if gauge.out_of:
        minutes = np.array([story.minutes for story in stories], dtype=float)
        allowances += [
            Allowance(np.log(np.maximum(minutes, 1)), gauge.length_slope, 0.4),
            Allowance(np.log(bases), 0, 0.1),  # a wider audience is a colder one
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
