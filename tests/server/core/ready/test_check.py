"""What holds for every check: a skipped one is not listed, and no cap hides a stop."""

import pytest

from tests.server.core.drafts import NEUTRAL, POEM, draft, findings, many, supporting
from viral_or_nah.core.review import review

STORY = many(NEUTRAL)


def checked(*blocks, **fields):
    return review(draft(*blocks, **fields), supporting()).checked


@pytest.mark.parametrize(
    ("line", "blocks", "title"),
    [
        ("Not a sales pitch", [NEUTRAL], "How Bakers Keep a Starter Alive"),
        ("No chatbot leftovers", [], "How Bakers Keep a Starter Alive"),
        ("No jumbled text", [POEM] * 3, "How Bakers Keep a Starter Alive"),
        ("No clickbait in the title", STORY, "Flour"),
        ("Title reads as English", STORY, "Flour and Water"),
        ("Title fits the story", [NEUTRAL], "Flour, Water and a Baker"),
        ("Title fits the story", STORY, "Patience"),
    ],
)
def test_a_check_with_nothing_to_judge_is_not_listed(line, blocks, title):
    assert line in checked(*STORY, title="Why Flour and Water Turn Sour")
    assert line not in checked(*blocks, title=title)


def test_a_question_is_no_pass_and_comes_between_the_stops_and_the_notes():
    document = draft("This post is sponsored by Acme.", "I did not recieve TK pounds.")
    advice = review(document, supporting())
    assert [(hint.id, hint.blocking) for hint in advice.hints[:2]] == [
        ("placeholder", True),
        ("sponsored", False),
    ]
    assert advice.hints[1].group == "ready"
    assert "No sign of a sponsor" not in advice.checked


def test_seven_stops_are_all_shown():
    assert len(findings("placeholder", *many("It cost TK pounds.", 7))) == 7


def test_stops_past_the_cap_are_counted_in_one_that_a_further_stop_brings_back():
    *_, last = findings("placeholder", *many("It cost TK pounds.", 100))
    *_, later = findings("placeholder", *many("It cost TK pounds.", 101))
    assert last.blocking
    assert "70 more" in last.message
    assert last.fingerprint != later.fingerprint
