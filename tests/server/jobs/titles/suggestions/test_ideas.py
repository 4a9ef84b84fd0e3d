import pytest

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.jobs.titles.suggestions.ideas import find_ideas
from viral_or_nah.jobs.titles.suggestions.lines import read_lines


def made_from(markdown):
    lines = read_lines(Document.read(Draft(body=markdown)))
    return {idea.text.lower() for idea in find_ideas(lines)}


@pytest.mark.parametrize(
    ("sentence", "title"),
    [
        ("In this post, I'll show you how to mend a wool sock.", "how to mend a wool sock"),
        ("In this article we will build a weather station.", "how to build a weather station"),
        ("But the truth is that small habits beat big plans.", "small habits beat big plans"),
        ("Here are five ways to save on groceries.", "five ways to save on groceries"),
        (
            "It was a mess, but rituals don't need to be perfect.",
            "rituals don't need to be perfect",
        ),
        ("The hard part was finding the right title.", "finding the right title"),
        ("My dad taught me that kindness is a habit.", "kindness is a habit"),
        ("Money is a tool, not an end.", "money is a tool, not an end"),
        ("Grief has no schedule, and it ignores yours.", "grief has no schedule"),
        ("Few of us count the hidden cost of a big house.", "the hidden cost of a big house"),
        ("Three habits are enough to protect your privacy.", "how to protect your privacy"),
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
        "## 3. Invest in everything you can",
        "Photo by Ana Reyes on Unsplash",
        "Please follow me for more stories about bees.",
    ],
)
def test_nothing_is_made_of_what_leans_on_its_context_or_is_not_the_writers(markdown):
    assert made_from(markdown) == set()


@pytest.mark.parametrize(
    ("slip", "right"),
    [("definately", "definitely"), ("the the", "the"), ("TK", "ten"), ("manyother", "many")],
)
def test_nothing_is_made_of_a_line_with_a_slip(slip, right):
    sentence = "Small habits beat {} big plans."
    assert made_from(sentence.format(right))
    assert not made_from(sentence.format(slip))


@pytest.mark.parametrize(
    ("sentence", "untrue"),
    [
        ("That is why brands make shorter, sharper videos.", "why brands make shorter"),
        ("In my last post, I showed how to prune a rose.", "how to prune a rose"),
        ("Coffee is harmless unless you drink it at night.", "coffee is harmless"),
        ("If you skip the warm-up, running is bad for knees.", "running is bad for knees"),
        ("Nobody can tell you how to beat the stock market.", "how to beat the stock market"),
        ("I still don't know how to raise a teenager.", "how to raise a teenager"),
        ("If it rains, the roof leaks and we sleep in the barn.", "we sleep in the barn"),
        ("It is a myth that sugar makes children wild.", "sugar makes children wild"),
        ("Talent decides everything. That is a myth.", "talent decides everything"),
        ("Most people think breakfast matters.", "most people think breakfast matters"),
        ("Stop checking your phone in bed.", "checking your phone in bed"),
        ("The plan is cheap, but nobody will use it.", "the plan is cheap"),
        ("Winners never quit. Wrong.", "winners never quit"),
        ("We have all heard it said:\n\nWinners never quit.", "winners never quit"),
    ],
)
def test_a_cut_never_changes_what_was_said(sentence, untrue):
    assert untrue not in made_from(sentence)
