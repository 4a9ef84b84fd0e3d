import pytest

from tests.server.core.drafts import findings

RULE = "lowercase-title"


def test_flags_an_ordinary_word():
    (hint,) = findings(RULE, title="how to Bake Rye")
    assert hint.replacement == "How to Bake Rye"


@pytest.mark.parametrize("title", ["npm for Bakers", "iPhone Timers", "how to bake rye"])
def test_does_not_flag_a_name_or_a_style(title):
    assert not findings(RULE, title=title)
