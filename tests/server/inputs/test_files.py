import pytest
from hypothesis import given
from hypothesis import strategies as st

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.files import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["Café", "Zoë’s trip to São Paulo", "It’s £5 — “naïve”…", "plain", ""]
)
def test_usual_encodings_give_the_same_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("text", ["a—b", "→ → →", "Module ‘“a/b”’ has no member"])
def test_utf_8_that_looks_messy_is_still_utf_8(text):
    assert decode(text.encode()) == text


def test_mac_roman_is_told_from_windows():
    text = "I didn’t go. “Why not?” she asked — and I couldn’t say."
    assert decode(text.encode("mac_roman")) == decode(text.encode("cp1252")) == text


def test_every_line_ending_becomes_a_line_feed():
    assert decode(b"a\r\nb\rc\n") == "a\nb\nc\n"


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
