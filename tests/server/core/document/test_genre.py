import pytest

from tests.server.core.drafts import NEUTRAL, PERSONAL, POEM, block, draft, many

NARRATED = "She carried the jar to his door. He looked at her, and then he let her in."
PROSE = many(NEUTRAL)
ITEMS = [block("heading", f"{nth}. Flour") for nth in (1, 2, 3)]


@pytest.mark.parametrize(
    ("genre", "story"),
    [
        ("poem", draft(POEM)),
        ("poem", draft(*POEM.splitlines())),
        ("poem", draft(body=POEM)),
        ("poem", draft(title="The Jar: A Poem")),
        ("fiction", draft(*PROSE, subtitle="A short story")),
        ("fiction", draft(*[NARRATED] * 4)),
        ("humour", draft(*PROSE, title="My Starter Has Demands", subtitle="A satire")),
        ("essay", draft(*PROSE, title="A Letter From My Father")),
        ("list", draft(*PROSE, title="7 Quiet Ways to Save a Loaf")),
        ("list", draft(*ITEMS, *PROSE)),
        ("how-to", draft(*PROSE, title="How to Write a Poem")),
        ("how-to", draft("Step 1: mix.", "Step 2: wait.", *PROSE)),
        ("essay", draft(*PROSE, title="Why Poetry Belongs in the Kitchen")),
        ("essay", draft(*PROSE, title="3 Years Without Bread")),
        ("essay", draft(*[f"{NARRATED} {PERSONAL}"] * 4)),
        ("essay", draft(*many("It rose.", 20))),
        ("essay", draft(block("quote", POEM), *PROSE)),
        (None, draft(*(block("list_item", line) for line in POEM.splitlines()))),
        (None, draft("Install it", block("code", "pip install rye"), "Then run it", "Done")),
        (None, draft(title="How to Sell a Short Story")),
    ],
)
def test_the_genre_is_told_with_or_without_a_label(genre, story):
    assert story.genre == genre
