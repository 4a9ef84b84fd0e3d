from benchmarks.drafts import Story, edits_of, story_of
from benchmarks.ours import Soak
from benchmarks.results import Results, as_markdown
from benchmarks.timing import WARM_UP, Timings

STORY = Story("Tides", tuple(f"the tide turned {n} times before we left" for n in range(300)))


def test_a_draft_has_exactly_the_words_asked_for():
    assert len(story_of(3_001, [STORY, STORY]).text.split()) == 3_001


def test_no_version_of_the_draft_is_sent_twice():
    versions = edits_of(STORY, 205)
    assert len(set(versions)) == 205
    assert {len(version.text.split()) for version in versions} == {len(STORY.text.split())}


def test_a_missed_target_is_shown_as_missed():
    def steady(milliseconds):
        return Timings([999] * WARM_UP + [milliseconds] * 20, megabytes=150)

    answers = map(steady, (10, 25, 100, 80, 100))
    table = as_markdown(Results(*answers, Soak(60, 900, 0, [150] * 4), 1, 5, titles_a_second=600))
    assert "| Harper's median / ours | 4.00 | ≥ 5 | no |" in table
    assert "| Our p95 / our median | 1.00 | ≤ 2 | yes |" in table
