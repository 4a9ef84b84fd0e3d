"""Made-up writers, whose stories differ as much as real ones do."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from viral_or_nah.inputs.tables.table import read_table
from viral_or_nah.jobs.statistics.stories import PublishedStory

TITLES = (
    "Why do we walk?",
    "7 walks for a wet day",
    "How to walk further",
    "What I saw on my walk",
    "Your next walk",
    "Walking: a defence",
    "The long way home",
)
FUNNEL = ("presentations", "views", "reads", "fans")


def table(*lines):
    return read_table("stats.csv", "\n".join(lines).encode())


def writer(seed, count=40, audience=8_000, start=date(2025, 1, 6)):
    """A story a week. Long ones are read a little less."""
    chance = np.random.default_rng(seed)
    stories = []
    for row in range(count):
        minutes = int(chance.integers(3, 13))
        shown = chance.poisson(audience * chance.lognormal(0, 0.5))
        views = chance.binomial(shown, 0.1 * chance.lognormal(0, 0.2))
        reads = chance.binomial(views, min(0.7 * minutes**-0.15 * chance.lognormal(0, 0.1), 1))
        fans = chance.binomial(reads, 0.12 * chance.lognormal(0, 0.2))
        publication = chance.choice(["", "Field Notes", "The Rambler"])
        story = PublishedStory(
            row=row,
            counts=dict(zip(FUNNEL, (shown, views, reads, fans), strict=True)),
            title=chance.choice(TITLES),
            published=start + timedelta(weeks=row),
            minutes=minutes,
            in_publication=bool(publication),
            publication=publication,
            topics=(chance.choice(["Walking", "Health", "Travel"]),),
        )
        stories.append(story)
    return stories


def scaled(story, first, factor):
    """The story, had it kept that share of its readers from one count onwards."""
    later = FUNNEL[FUNNEL.index(first) :]
    counts = {name: round(n * factor) if name in later else n for name, n in story.counts.items()}
    return replace(story, counts=counts)
