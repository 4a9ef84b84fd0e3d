import pytest

from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.jobs.titles.suggestions.capitals import title_case
from viral_or_nah.jobs.titles.suggestions.ideas import lists, present_title
from viral_or_nah.jobs.titles.suggestions.ideas.sources import ideas_in
from viral_or_nah.jobs.titles.suggestions.material import Line, read_lines
from viral_or_nah.jobs.titles.suggestions.verbs import gerund


def made_from(markdown):
    return {idea.text.lower() for idea in ideas_in(read_lines(parse_blocks(markdown)))}


@pytest.mark.parametrize(
    ("sentence", "title"),
    [
        ("In this post, I'll show you how to mend a wool sock.", "how to mend a wool sock"),
        ("In this article we will build a weather station.", "building a weather station"),
        ("But the truth is that small habits beat big plans.", "small habits beat big plans"),
        ("I quit my law firm because I never saw my son.", "why i quit my law firm"),
        ("I paid my debts by selling the car.", "how i paid my debts"),
        ("We're excited to announce offline maps, which took years.", "announcing offline maps"),
        ("Tern is a notebook for field biologists.", "tern: a notebook for field biologists"),
        ("We crossed the Atacama on two old bicycles.", "crossing the atacama on two old bicycles"),
        ("Contrary to belief, drowning is silent.", "drowning is silent"),
        ("A good leader programs people.", "a good leader programs people"),
        ("Grief has no schedule, and it ignores yours.", "grief has no schedule"),
    ],
)
def test_a_sentence_gives_the_title_that_is_in_it(sentence, title):
    assert title in made_from(sentence)


@pytest.mark.parametrize(
    "markdown",
    [
        "This changed my whole career.",
        "They never came back to the farm.",
        "It is much too slow for me.",
        "The other approach is much slower.",
        "She was my closest friend.",
        "## Introduction\n\n## Final thoughts",
        "> Hope is a good breakfast and a bad supper.",
        "He told me, “Your novel is a waste of good paper.”",
        "## [How I Sold My First Painting](https://example.com/other)",
        "```\nSmall habits beat big plans.\n```",
        "Photo by Ana Reyes on Unsplash",
        "Please follow me for more stories about bees.",
    ],
)
def test_nothing_is_made_of_what_leans_on_its_context_or_is_not_the_writers(markdown):
    assert made_from(markdown) == set()


@pytest.mark.parametrize(
    ("sentence", "untrue"),
    [
        ("Coffee is harmless unless you drink it at night.", "coffee is harmless"),
        (
            "If you skip the warm-up, running is bad for your knees.",
            "running is bad for your knees",
        ),
        ("Nobody can tell you how to beat the stock market.", "how to beat the stock market"),
        ("I didn't leave the firm because of the pay.", "why i didn't leave the firm"),
        ("If it rains, the roof leaks and we sleep in the barn.", "we sleep in the barn"),
        (
            "The data comes from a market research website and is publicly available on Kaggle.",
            "market research website and is publicly available on kaggle",
        ),
        ("It is a myth that sugar makes children wild.", "sugar makes children wild"),
    ],
)
def test_a_cut_never_changes_what_was_said(sentence, untrue):
    assert untrue not in made_from(sentence)


@pytest.mark.parametrize(
    ("opening", "numbers", "titles"),
    [
        ("Here are some ways to save on groceries.", (1, 2, 3, 4), {"4 ways to save on groceries"}),
        ("Here are some ways to save on groceries.", (1, 2, 3, 1, 2, 3), set()),
        ("Here are five ways to save on groceries.", (1, 2, 3), set()),
    ],
)
def test_a_list_is_counted_only_when_the_count_is_sure(opening, numbers, titles):
    items = "".join(
        f"\n\n## {number}. An item\n\nA few words about the item." for number in numbers
    )
    blocks = parse_blocks(opening + items)
    assert {
        idea.text for idea in lists.ideas(read_lines(blocks), lists.count_items(blocks))
    } == titles


@pytest.mark.parametrize(
    ("title", "story", "made"),
    [
        ("How to Fix Your Sleep", "Last year I fixed my sleep.", {"How I fixed my Sleep"}),
        ("How to Fix Your Sleep", "Doctors fix sleep with light.", set()),
        ("Some Thoughts on Moving Back Home", "", {"Moving Back Home"}),
    ],
)
def test_the_present_title_is_trimmed_or_told_as_the_story_tells_it(title, story, made):
    ideas = present_title.ideas(Line(title, "title"), [Line(story, "sentence")])
    assert {idea.text for idea in ideas} == made


def test_title_case_keeps_the_capitals_that_words_have():
    line = "the iPhone and numpy.array: a step-by-step guide to what NASA is for"
    assert (
        title_case(line) == "The iPhone and numpy.array: A Step-by-Step Guide to What NASA Is For"
    )


def test_gerunds_are_spelled():
    verbs = ["make", "run", "see", "tie", "open", "fix", "plan", "use"]
    assert (
        " ".join(map(gerund, verbs)) == "making running seeing tying opening fixing planning using"
    )
