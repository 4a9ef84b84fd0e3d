"""Medium's rules that we can only ask about, and the title that does not read as English."""

import pytest

from tests.server.core.drafts import NEUTRAL, findings, many
from viral_or_nah.core.draft import Block

ON_MEDIUM = many("Last month my stories on Medium earned less than before.", 5)


def linked(text):
    return [
        Block(type="list_item", text=text, addresses=(f"https://example.org/{n}",))
        for n in "abcdef"
    ]


@pytest.mark.parametrize(
    ("check", "blocks", "title", "named"),
    [
        ("about-medium", [], "What I Earned in My First Year on Medium", "“on Medium”"),
        ("about-medium", ON_MEDIUM, "A Lean Month", "“on Medium”"),
        ("link-roundup", ["Enjoy these.", *linked("A good read on rye")], "Links", "6 linked"),
        ("sponsored", ["This post is sponsored by Acme.", NEUTRAL], "Flour", "is sponsored”"),
        ("sponsored", ["Sponsored by Acme Mills", NEUTRAL], "Flour", "“Sponsored by”"),
        ("sponsored", [NEUTRAL, "Acme paid me to write this."], "Flour", "“paid me to write"),
        ("jumbled-title", [], "Why I My Years Quit Learned", "“Why I My"),
        ("jumbled-title", [], "Starter a Keep How Alive Bakers to", "“Starter a"),
    ],
)
def test_asks_once_and_names_the_words(check, blocks, title, named):
    (hint,) = findings(check, *blocks, title=title)
    assert not hint.blocking
    assert "?" in hint.message
    assert named in hint.message


@pytest.mark.parametrize(
    ("check", "blocks", "title"),
    [
        ("about-medium", [NEUTRAL], "Why I Cook Steak on Medium Heat"),
        ("about-medium", many("The medium told my aunt what she wanted."), "The Medium Next Door"),
        ("about-medium", [*many(NEUTRAL), "I first wrote of this on Medium in May."], "Flour"),
        ("link-roundup", linked(f"{NEUTRAL} {NEUTRAL}"), "Six Books on Bread"),
        ("sponsored", ["This post is not sponsored. Nobody paid me to write this."], "Flour"),
        ("sponsored", ["The race was sponsored by a mill."], "Flour"),
        ("jumbled-title", [], "What I Learned in the Years After I Quit"),
        ("jumbled-title", [], "Kubernetes Ingress Controllers Explained"),
        ("jumbled-title", [], "What the the Allotment Taught Me About Waiting"),
        ("jumbled-title", [], "The Year of the of the Allotment"),
    ],
)
def test_does_not_ask_of_a_look_alike(check, blocks, title):
    assert not findings(check, *blocks, title=title)
