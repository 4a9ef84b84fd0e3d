import pytest

from tests.server.core.drafts import POEM, STORY, block, findings

RULE = "slow-opening"
GREETING = (
    "Hi everyone, and welcome back! Sorry that it has been so long since my last post. "
    "I have been meaning to write this one for a while."
)
TRUISMS = (
    "Food is a big part of all our lives. People have been eating since the dawn of time, "
    "and everyone has a favourite dish of their own."
)


@pytest.mark.parametrize("warm_up", [GREETING, TRUISMS])
def test_marks_where_the_story_starts(warm_up):
    (hint,) = findings(RULE, block("image"), "Photo by A. Baker on Unsplash", warm_up, *STORY)
    assert (hint.block, hint.place) == (3, "opening")
    assert STORY[0].startswith(hint.quote)
    assert f"{len(warm_up.split())} words" in hint.message
    assert "30 seconds" not in hint.message


def test_says_when_the_warm_up_outlasts_a_read():
    slow = f"{GREETING} In today's fast-paced world, we are all so busy, and life is full of ups "
    slow += "and downs, which is something that every one of us knows only too well these days."
    (hint,) = findings(RULE, *(f"{slow} " * n for n in (1, 1, 1)), *STORY)
    assert "30 seconds" in hint.message


@pytest.mark.parametrize("opening", [[], ["Hello!"], [f"“{GREETING}” said the baker."]])
def test_leaves_a_scene_alone(opening):
    assert not findings(RULE, *opening, *STORY)


def test_leaves_later_paragraphs_and_poems_alone():
    assert not findings(RULE, *STORY[:2], TRUISMS, *STORY[2:])
    assert not findings(RULE, TRUISMS, POEM, *STORY, title="Jar: A Poem")


def test_offers_no_start_that_leans_on_what_would_be_cut():
    assert not findings(RULE, TRUISMS, f"This is why {STORY[0].lower()}", *STORY[1:])


def test_one_stock_phrase_in_a_paragraph_that_says_something_is_no_warm_up():
    news = "First, thank you for your patience while we rebuilt the oven. It is almost complete, "
    news += "and the shop on Mill Lane will open again once the inspector has seen the new flue."
    assert not findings(RULE, news, *STORY)


def test_a_thesis_in_general_words_is_no_warm_up():
    thesis = "Spending time alone is underrated. It can be one of the best things that you do for "
    thesis += "your work, although it is harder to arrange than it used to be."
    assert not findings(RULE, thesis, *STORY)
