import pytest

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft, parse_draft


def read(body):
    return Document.read(Draft(body=body))


@pytest.mark.parametrize(
    ("body", "role"),
    [
        ("The chain was rusty.", "prose"),
        ("- The chain was rusty.", "prose"),
        ("## The chain", "heading"),
        ("> The chain was rusty.", "quotation"),
        ("```\noil(chain)\n```", "code"),
        ("`git clone <repository url>`", "code"),
        ("x = {a: b_c}", "code"),
        ("Set `max_len` to `n_items` here", "prose"),
        ("$$\\sum_{i} x_i * y_i * z$$", "mathematics"),
        ("| Tool | Price |\n|-|-|", "table"),
        ("![](a.png)\n*The old shop*", "caption"),
        ("Photo by a friend on Unsplash", "credit"),
        ("Thanks for reading! Follow me for more.", "promotion"),
        ("La cadena estaba oxidada y no había nadie en el taller.", "foreign"),
    ],
)
def test_a_passage_has_a_role(body, role):
    assert [passage.role for passage in read(body).passages] == [role]


@pytest.mark.parametrize(
    ("body", "own"),
    [
        ("🔥 Look for `for` loops", "look for loops"),
        ("She said “go home” and left", "she said and left"),
        ("Here $\\mathbb{E}[X]$ is the mean", "here is the mean"),
        ("It costs $5 or $6, or $5-$10 at most", "it costs 5 or 6 or 5 10 at most"),
        ("We went in. No había nadie en el taller de la esquina. We left.", "we went in we left"),
        ("I’m at the the\u00adatre", "i'm at the theatre"),
    ],
)
def test_only_the_writers_english_words_are_their_own(body, own):
    [passage] = read(body).passages
    words = [word for at, word in enumerate(passage.words) if passage.excerpt(at).is_own]
    assert words == own.split()


def test_a_block_says_where_its_code_is_as_a_browser_counts():
    block = {"type": "paragraph", "text": "🔥 Run git log now", "code": [[7, 14], [50, 2]]}
    [passage] = Document.read(parse_draft({"blocks": [block]})).passages
    assert passage.own_text == "🔥 Run  now"


def test_a_formula_keeps_the_marks_that_markdown_would_take():
    assert (
        read("So $a_{1} * b_{2} * \\{c\\}$ it is").body[0].text
        == "So $a_{1} * b_{2} * \\{c\\}$ it is"
    )


def test_a_picture_keeps_the_link_around_it():
    [image] = read("[![A pump](a.png)](https://shop.example/pump)\n*My pump*").images
    assert (image.text, image.addresses) == ("My pump", ["https://shop.example/pump"])


def test_an_edit_leaves_the_other_passages_as_they_were_read():
    before, after = read("One day.\n\nTwo days."), read("New.\n\nOne day.\n\nTwo days.\n\nOne day.")
    assert after.body[1:3] == before.body
    assert after.block_numbers[after.body[3]] == 3 != after.block_numbers[after.body[1]]
