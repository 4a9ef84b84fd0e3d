import pytest

from tests.server.core.drafts import NEUTRAL, findings

RULE = "wrong-word"


@pytest.mark.parametrize(
    ("text", "quote", "replacement"),
    [
        ("It could of been worse.", "could of been", "could have been"),
        ("Rye is better then ever.", "better then ever", "better than ever"),
        ("It has it’s own smell.", "it’s own", "its own"),
    ],
)
def test_quotes_the_fault_and_mends_it(text, quote, replacement):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote, hint.replacement) == (1, quote, replacement)


@pytest.mark.parametrize(
    "text",
    [
        "It could of course be worse.",
        "If it is better, then I bake it.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)
