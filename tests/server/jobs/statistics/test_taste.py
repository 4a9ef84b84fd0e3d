"""A made-up writer, whose readers like gardens and not taxes."""

from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from viral_or_nah.core.draft import Draft
from viral_or_nah.core.scoring import chance_of, score
from viral_or_nah.jobs.statistics.audience import FEWEST_STORIES, learn_taste
from viral_or_nah.jobs.statistics.records import PastStory

FRAMES = ["Notes on {}", "A Year of {}", "What {} Taught Me", "The Trouble With {}", "On {}"]
GARDENS = ["Roses", "Compost", "Seedlings", "Tomato Plants", "Weeding", "Fruit Trees", "Tulips"]
TAXES = ["Income Tax", "Invoices", "Pensions", "Audits", "Mortgages", "Payroll", "Tax Returns"]
LIKED, DISLIKED = "How I Grow Herbs on a Balcony", "How I File My Company Accounts"


def stories(count_of, titles=None):
    """`count_of` is given a story's number, and whether it is about gardens."""
    subjects = titles or Random(0).sample(list(product(FRAMES, GARDENS + TAXES)), 70)
    return [
        PastStory(
            title=frame.format(subject),
            date=date(2024, 1, 1) + timedelta(number),
            count=count_of(number, subject in GARDENS),
            probability=0.1,
            percentile=number * 37 % 100,
        )
        for number, (frame, subject) in enumerate(subjects)
    ]


def by_topic(number, is_garden):
    return 20 + number * 7 % 30 + 40 * is_garden


def changes(taste, model):
    """What it does to the chance of a title on each topic."""
    drafts = [Draft(title=title, taste=t) for title in (LIKED, DISLIKED) for t in (taste, None)]
    liked, liked_before, disliked, disliked_before = (
        chance_of(d, model).probability for d in drafts
    )
    return liked - liked_before, disliked - disliked_before


@pytest.fixture(scope="module")
def taste(model):
    return learn_taste(stories(by_topic), model.about.name)


def test_it_favours_what_these_readers_favoured(taste, model):
    liked, disliked = changes(taste, model)
    assert liked > 0.02
    assert disliked < -0.02


def test_it_moves_every_figure_of_a_report_and_is_said_to(taste, model):
    plain, own = (score(Draft(title=LIKED, usual_claps=50, taste=t), model) for t in (None, taste))
    for field in ("probability", "draft_probability", "percentile", "wording_percentile"):
        assert getattr(own, field) > getattr(plain, field)
    assert (own.taste_used, plain.taste_used, own.base_rate) == (True, False, plain.base_rate)


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_counts_give_none_to_speak_of(model, seed):
    counts = Random(seed).sample([story.count for story in stories(by_topic)], 70)
    taste = learn_taste(stories(lambda number, _: counts[number]), model.about.name)
    assert changes(taste, model) == pytest.approx((0, 0), abs=0.01)


def test_a_topic_taken_up_while_the_audience_grew_earns_little(model, taste):
    titles = [*product(FRAMES, TAXES), *product(FRAMES, GARDENS)] * 2
    titles.sort(key=lambda title: title[1] in GARDENS)
    grown = stories(lambda number, _: 1.02**number * (10 + number * 7 % 30), titles)
    assert changes(learn_taste(grown, model.about.name), model)[0] < changes(taste, model)[0] / 3


def test_reads_count_before_views(model):
    viewed = [
        story.model_copy(update={"count": 500 - story.count, "reads": story.count})
        for story in stories(by_topic)
    ]
    assert changes(learn_taste(viewed, model.about.name), model)[0] > 0.02


def test_too_few_stories_or_equal_counts_give_none(model):
    assert learn_taste(stories(by_topic)[: FEWEST_STORIES - 1], model.about.name) is None
    assert learn_taste(stories(lambda *_: 0), model.about.name) is None


@pytest.mark.parametrize(
    "spoil", [lambda t: "own-1" + t, lambda t: t[:-9], lambda t: t[:-9] + "é" * 7 + "==", str.upper]
)
def test_one_that_this_model_cannot_use_is_ignored(taste, model, spoil):
    assert score(Draft(title=LIKED, taste=spoil(taste)), model) == score(Draft(title=LIKED), model)
