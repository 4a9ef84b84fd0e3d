import random
from dataclasses import replace

import pytest

from tests.server.jobs.statistics.writers import scaled, writer
from viral_or_nah.jobs.statistics.findings import what_worked


def boosted(stories, chosen, factor=4):
    return [scaled(story, "presentations", factor if chosen(story) else 1) for story in stories]


@pytest.mark.parametrize(
    ("kind", "chosen", "words"),
    [
        ("length", lambda story: story.minutes >= 8, "minutes or more did better"),
        ("publication", lambda story: not story.in_publication, "in a publication did worse"),
        ("publication", lambda story: story.publication == "The Rambler", "in The Rambler did"),
        ("title", lambda story: "?" in story.title, "asks a question did better"),
        ("topic", lambda story: "Travel" in story.topics, "on Travel did better"),
    ],
)
def test_a_planted_effect_is_found_and_nothing_beside_it(kind, chosen, words):
    (finding,), _ = what_worked(boosted(writer(0, 60), chosen), "views")
    assert finding.kind == kind
    assert words in finding.message


def test_shuffled_counts_give_no_finding_19_times_in_20():
    stories = boosted(writer(0), lambda story: story.in_publication)
    counts = [story.counts for story in stories]
    chance = random.Random(0)
    alarms = 0
    for _ in range(100):
        chance.shuffle(counts)
        shuffled = [replace(s, counts=each) for s, each in zip(stories, counts, strict=True)]
        alarms += bool(what_worked(shuffled, "views")[0])
    assert alarms <= 5


def test_a_habit_taken_up_as_the_audience_grew_gets_no_credit():
    stories = [
        replace(scaled(story, "presentations", 1.08**story.row), in_publication=story.row >= 20)
        for story in writer(1)
    ]
    assert what_worked(stories, "views")[0] == []
    assert what_worked([replace(story, published=None) for story in stories], "views")[0]


@pytest.mark.parametrize("count", [1, 11, 30])
def test_without_evidence_it_says_that_there_are_too_few_stories(count):
    findings, message = what_worked(writer(2, count), "views")
    assert findings == []
    assert "too few stories" in message
