import pytest

from tests.server.core.drafts import (
    NEUTRAL,
    POEM,
    RUN_ON,
    block,
    findings,
)

RULE = "long-sentence"


def test_flags_and_quotes_the_sentence():
    (finding,) = findings(RULE, f"Dr. Rye agrees. {RUN_ON} It rose.")
    assert (finding.block, finding.quote) == (0, RUN_ON)


def test_does_not_flag_it_once_split():
    assert not findings(RULE, RUN_ON.replace("used to she", "used to. She"))


def test_does_not_flag_it_with_a_pause():
    assert not findings(RULE, RUN_ON.replace("used to she", "used to; she"))


def test_does_not_flag_a_list():
    assert not findings(RULE, "She bought " + "rye flour, " * 30 + "and salt.")


def test_does_not_flag_a_sentence_inside_a_quotation():
    assert not findings(RULE, f"{NEUTRAL * 4} “Listen. {RUN_ON} That is all.”")


def test_does_not_flag_a_poem():
    assert not findings(RULE, *[POEM] * 2, "\n".join([POEM] * 5))


def test_does_not_flag_pasted_code():
    assert not findings(RULE, "x = f(a_b) " * 30)


@pytest.mark.parametrize("block_type", ["code", "quote", "image"])
def test_code_quotations_and_captions_are_not_judged(block_type):
    assert not findings(RULE, block(block_type, RUN_ON))
