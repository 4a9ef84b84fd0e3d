import pytest

from tests.server.core.drafts import NEUTRAL, POEM, findings

RULE = "doubled-word"


@pytest.mark.parametrize(
    ("text", "quote", "replacement"),
    [
        ("The the loaf rose.", "The the", "The"),
        ("I woke at three in in the morning.", "in in", "in"),
        ("Then add add water.", "add add", "add"),
        ("The aim is to is to bake.", "is to is to", "is to"),
    ],
)
def test_quotes_the_fault_and_mends_it(text, quote, replacement):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote, hint.replacement) == (1, quote, replacement)


@pytest.mark.parametrize(
    "text",
    [
        "She had had enough.",
        "It was very very good.",
        "I log in in the morning.",
        "The two mechanics are not people people.",
        "Those who can help help on Saturdays.",
        "Those who bake bake early.",
        "We flew to Bora Bora.",
        "It went on and on and on.",
        "What it is is bread.",
        "The question is which is which.",
        "There was a lot to look at at the fair.",
        "I I I cannot say.",
        "I gave it it's due.",
        "It was a drop-in in town.",
        "No, no, not that. That is rye.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_flags_it_in_a_title():
    (hint,) = findings(RULE, title="Lessons From From a Jar")
    assert (hint.place, hint.quote, hint.replacement) == ("title", "From From", "From")


def test_a_transcript_may_stutter():
    lines = [f"So we we baked loaf {n}." for n in range(9)]
    assert len(findings(RULE, *lines[:3])) == 3
    assert not findings(RULE, *lines)


def test_a_poem_may_repeat_itself():
    assert not findings(RULE, POEM, "and and again")
