import pytest

from tests.server.core.drafts import NEUTRAL, findings, many

RULE = "wordy-phrase"


@pytest.mark.parametrize(
    ("text", "quote", "replacement"),
    [
        ("It sank due to the fact that it was wet.", "due to the fact that", "because"),
        ("In order to be able to bake, wait.", "In order to be able to", "To"),
        ("Needless to say, it sank.", "Needless to say, it", "It"),
        ("It was, needless to say, flat.", "needless to say", None),
        ("It is a very unique loaf.", "very unique", "unique"),
        ("It was an unexpected surprise.", "an unexpected surprise", "a surprise"),
    ],
)
def test_quotes_the_fault_and_mends_it(text, quote, replacement):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote, hint.replacement) == (1, quote, replacement)


@pytest.mark.parametrize(
    "text",
    [
        "We knead in order to mix it.",
        "The fact that it rose surprised us.",
        "Put the jars in order. To bake, wait.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_a_habit_is_pointed_out_once():
    assert len(findings(RULE, *many("We knead on a daily basis."))) == 1
