import pytest
from click.testing import CliRunner

from viral_or_nah.cli import main

TITLE = "# How Bakers Keep a Starter Alive\n\n"
STORY = "Flour and water turn sour within a week. The smell tells a baker when it is ready."


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (TITLE + STORY, "Ready to publish"),
        (TITLE, "Nothing stops it so far."),
        (f"{STORY} {STORY}", "Nothing stops it. It needs a title."),
        (f"{TITLE}{STORY} I recieve seperate jars.", "Nothing stops it. 2 slips to mend."),
        (f"{TITLE}{STORY} This post is sponsored.", "Nothing stops it. 1 question to answer."),
    ],
)
def test_the_all_clear_says_what_is_left_to_do(text, line):
    output = CliRunner().invoke(main, ["score", "-"], text).stdout
    assert line in map(str.strip, output.splitlines())
