import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    block,
    findings,
    many,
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


@pytest.mark.parametrize(("gap", "blocking"), [("[add stat]", [False]), ("[your name]", [])])
def test_beside_a_template_only_the_writer_s_own_notes_are_questioned(gap, blocking):
    found = findings(RULE, "Use this template.", f"It fell by {gap} then.")
    assert [finding.blocking for finding in found] == blocking


def test_a_template_excuses_no_gap_far_from_it():
    (finding,) = findings(RULE, "Use this template.", *many(NEUTRAL), "It fell by [add stat].")
    assert finding.blocking


@pytest.mark.parametrize("other_use", ["My friend TK drove.", "TK laughed at that."])
def test_a_mark_that_is_a_name_elsewhere_is_only_questioned(other_use):
    (finding,) = findings(RULE, other_use, "The best baker of all was TK.")
    assert (finding.block, finding.blocking) == (1, False)


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("It opened in TK.", True),
        ("It feeds TK families.", True),
        ("I gave the loaf to TK before we left.", False),
        ("With TK at the oven, nothing burned.", False),
    ],
)
def test_tk_stops_a_draft_only_where_it_cannot_be_a_person(text, stops):
    assert [finding.blocking for finding in findings(RULE, text)] == [stops]


def test_a_story_about_todos_may_show_them():
    assert not findings(RULE, "TODO: fix this.", title="What the Oldest TODO in Our Code Says")


def test_a_plain_subtitle_is_no_note():
    assert not findings(RULE, subtitle="Add more detail, and check the numbers")


def test_one_innocent_tk_does_not_excuse_another():
    (finding,) = findings(RULE, "I bought it at TK Maxx and it cost TK pounds.")
    assert (finding.quote, finding.occurrence) == ("TK", 1)


@pytest.mark.parametrize(
    "text",
    ["A loaf of rye costs €__ at the market.", "Thanks to INSERT EDITOR NAME.", "To be written."],
)
def test_stops_at_other_plain_gaps(text):
    assert [finding.blocking for finding in findings(RULE, NEUTRAL, text)] == [True]


def test_a_label_before_a_title_is_no_gap():
    assert not findings(RULE, title="[Tech] Resolving a Race Condition in a WebView")
