from dataclasses import replace
from datetime import date

import pytest

from tests.server.jobs.statistics.writers import scaled, writer
from viral_or_nah.jobs.statistics.funnel import compare, weakest


def weak_steps(stories):
    return [weak and weak.gauge.step for weak in map(weakest, compare(stories))]


def only(story, *names):
    return replace(story, counts={name: story.counts[name] for name in names})


@pytest.mark.parametrize("count", [10, 40])
@pytest.mark.parametrize(
    ("step", "first", "factor"),
    [
        ("reach", "presentations", 0.08),
        ("views", "views", 0.2),
        ("read", "reads", 0.45),
        ("applause", "fans", 0.2),
    ],
)
def test_a_planted_weak_step_is_found(step, first, factor, count):
    found = 0
    for seed in range(20):
        stories = writer(seed, count)
        stories[4] = scaled(stories[4], first, factor)
        found += weak_steps(stories)[4] == step
    assert found >= 18


def test_ordinary_stories_are_seldom_marked():
    steps = [step for seed in range(20) for step in weak_steps(writer(seed))]
    assert steps.count(None) >= 0.94 * len(steps)


def test_small_counts_tell_nothing():
    for seed in range(20):
        stories = [only(story, "views", "reads", "fans") for story in writer(seed, audience=100)]
        stories[4] = scaled(stories[4], "reads", 0.2)
        assert weak_steps(stories)[4] is None


def test_four_stories_are_too_few_to_compare():
    first, *others = writer(0, 4)
    assert compare([scaled(first, "reads", 0.1), *others]) == [[]] * 4


def test_a_long_story_is_not_blamed_for_its_length():
    stories = [
        scaled(replace(story, minutes=25), "reads", 0.5) if story.row % 6 == 0 else story
        for story in writer(1)
    ]
    assert "read" not in weak_steps(stories)
    assert "read" in weak_steps([replace(story, minutes=None) for story in stories])


def test_reads_from_before_august_2023_are_compared_among_themselves():
    stories = writer(2, start=date(2023, 6, 6))
    stories[:8] = [scaled(story, "reads", 0.5) for story in stories[:8]]
    stories[3] = scaled(stories[3], "reads", 0.4)
    assert [at for at, step in enumerate(weak_steps(stories)) if step == "read"] == [3]


def test_early_stories_are_not_blamed_for_a_small_audience():
    stories = [scaled(s, "presentations", 0.03 if s.row < 12 else 1) for s in writer(3, 60)]
    assert "reach" not in weak_steps(stories)[:12]
    assert "reach" in weak_steps([replace(story, published=None) for story in stories])[:12]


def test_a_story_of_this_week_is_still_spreading():
    *others, last = writer(4)
    last = scaled(last, "presentations", 0.02)
    assert weak_steps([*others, last])[-1] == "reach"
    assert weak_steps([*others, replace(last, published=date.today())])[-1] is None


def test_a_table_is_judged_on_whichever_counts_it_has():
    stories = writer(5)
    stories[4] = scaled(stories[4], "views", 0.05)
    stories[9] = scaled(stories[9], "fans", 0.1)
    stories = [
        replace(s, counts={"views": s.counts["views"], "claps": 9 * s.counts["fans"]})
        for s in stories
    ]
    steps = weak_steps(stories)
    assert (steps[4], steps[9]) == ("reach", "applause")


def test_a_boosted_story_sets_no_standard_for_the_reach_of_others():
    stories = [scaled(s, "presentations", 40 if s.row % 3 else 1) for s in writer(6, 30)]
    marked = [replace(story, boosted=story.row % 3 > 0) for story in stories]
    assert weak_steps(stories).count("reach") >= 5
    assert weak_steps(marked).count("reach") <= 1
