import pytest

from tests.server.core.drafts import NEUTRAL, block, findings

RULE = "image-credit"


@pytest.mark.parametrize("caption", ["", "A loaf at dawn"])
def test_flags_an_image_with_no_credit(caption):
    (hint,) = findings(RULE, NEUTRAL, block("image", caption))
    assert hint.block == 1


@pytest.mark.parametrize(
    "blocks",
    [
        [block("image", "Photo by A. Baker")],
        [block("image", "The Flour Museum", links=1)],
        [block("image"), "All photos are my own."],
        [block("image"), block("code", "bake()")],
    ],
)
def test_does_not_flag_a_credited_image_or_a_screenshot(blocks):
    assert not findings(RULE, *blocks)
