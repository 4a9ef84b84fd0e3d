from itertools import pairwise

from benchmarks.drafts import Story, story_of, writing
from benchmarks.keystrokes import rows

STORY = Story("Tides", tuple(f"the tide turned {n} times before we left" for n in range(300)))


def test_a_draft_has_exactly_the_words_asked_for():
    assert len(story_of(3_001, [STORY, STORY]).text.split()) == 3_001


def test_an_edit_changes_one_word_and_no_version_is_sent_twice():
    steps = list(writing(STORY))
    assert len({story for _, story in steps}) == len(steps)
    for (_, before), (change, after) in pairwise(steps):
        pairs = zip(before.text.split(), after.text.split(), strict=True)
        assert sum(old != new for old, new in pairs) == (change == "edit")


def test_the_ratio_is_to_the_slower_of_our_two_ways_in():
    changes = ["unseen", "edit", "title"] * 2
    ratios = [
        row[-1] for row in rows(changes, [[50, 5, 20] * 2, [40, 10, 10] * 2, [600, 80, 80] * 2])
    ]
    assert ratios == ["12.0", "8.0", "4.0"]
