import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    block,
    findings,
)

RULE = "placeholder"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("It costs TK a loaf.", "TK"),
        ("TODO: weigh it.", "TODO:"),
        ("She said [insert quote here].", "[insert quote here]"),
    ],
)
def test_flags_a_note_to_self(text, quote):
    (finding,) = findings(RULE, NEUTRAL, text)
    assert (finding.block, finding.quote) == (1, quote)


@pytest.mark.parametrize(
    "text",
    [
        "We will build a TODO app.",
        "I bought it at TK Maxx.",
        "Insert the probe.",
        "It rose [insert fanfare here].",
        "Editors write “TK” for a gap.",
    ],
)
def test_does_not_flag_the_same_words_as_a_subject(text):
    assert not findings(RULE, text)


@pytest.mark.parametrize("block_type", ["code", "quote"])
def test_code_and_quotations_are_not_judged(block_type):
    assert not findings(RULE, block(block_type, "TODO: weigh it"))


@pytest.mark.parametrize(
    ("gap", "is_flagged"), [("[add stat]", True), ("[link to repo]", True), ("[your name]", False)]
)
def test_beside_a_template_only_the_writer_s_own_notes_are_flagged(gap, is_flagged):
    assert bool(findings(RULE, "Use this template.", f"It fell by {gap} then.")) == is_flagged


def test_one_innocent_tk_does_not_excuse_another():
    (finding,) = findings(RULE, "I bought it at TK Maxx and it cost TK pounds.")
    assert (finding.quote, finding.occurrence) == ("TK", 1)
