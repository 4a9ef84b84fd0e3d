import random

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.screening import screen, screen_text

ENGLISH = (
    "My grandmother kept her letters in a biscuit tin, under the stairs. Nobody opened it until "
    "the house was sold. Inside we found forty years of weather, gossip and unpaid bills. "
)
SPANISH = (
    "Mi abuela guardaba sus cartas en una caja de galletas, debajo de la escalera. Nadie la abrió "
    "hasta que se vendió la casa. Dentro encontramos cuarenta años de noticias y facturas. "
)
LOREM = "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor. "
POEM = "rain, rain\n\non the tin roof\n\nrain, rain\n\nmoth-soft, unhurried\n\nrain, rain\n\n" * 3
CODE = "const cfg = require('./cfg');\nfor (let i = 0; i < buf.length; i++) { ctx.fn(buf[i]); }\n"


def status(**fields):
    declined = screen(measure(Draft(**fields)))
    return declined.status if declined else "scored"


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ({}, "too_short"),
        ({"title": " \u00a0", "body": "\n\n"}, "too_short"),
        ({"title": "🎉🎉 ?!"}, "too_short"),
        ({"blocks": [Block(type="image")]}, "too_short"),
        ({"title": "Cómo ordenar las cartas de tu abuela"}, "not_english"),
        ({"title": "The Biscuit Tin", "body": SPANISH * 10}, "not_english"),
        ({"body": SPANISH * 3 + CODE * 100}, "not_english"),
        ({"title": "The Biscuit Tin", "body": LOREM * 30}, "not_english"),
        ({"title": "hTe tsiBuic niT rdneU hte sSrtia"}, "not_prose"),
        ({"title": "sdfkjh qwkjeh zxcmnb"}, "not_prose"),
        ({"title": "aaaaaaaaaaaa"}, "not_prose"),
        ({"title": "viral viral viral viral"}, "not_prose"),
        ({"title": "The Biscuit Tin", "body": "money " * 300}, "not_prose"),
        ({"body": "buy cheap watches online today " * 60}, "not_prose"),
        ({"body": " ".join(map(str, range(500)))}, "not_prose"),
    ],
)
def test_declines_with_the_reason(draft, expected):
    assert status(**draft) == expected


@pytest.mark.parametrize(
    "draft",
    [
        {"title": "Tin"},
        {"title": "1984"},
        {"title": "Déjà Vu"},
        {"title": "Location, Location, Location"},
        {"subtitle": "What the letters said"},
        {"title": "Roof Song", "body": POEM},
        {"title": "A Faster Loop", "body": f"```\n{CODE * 40}```"},
        {"title": "A Faster Loop", "body": "Here is the loop, pasted as it is.\n\n" + CODE * 40},
        {"title": "La Caja de Galletas", "body": ENGLISH},
        {"body": SPANISH * 3 + ENGLISH * 20},
        {"body": ENGLISH * 3 + LOREM * 500},
        {"title": "A Line Break", "body": "-" * 300 + "..." * 100},
    ],
)
def test_scores_unusual_english(draft):
    assert status(**draft) == "scored"


@given(st.text(), st.lists(st.text(max_size=700), max_size=4))
def test_any_text_is_scored_or_declined_with_a_message(head, paragraphs):
    declined = screen_text(head, paragraphs)
    assert declined is None or declined.message.endswith(".")


def share_declined(titles=(), bodies=(), reason=None):
    verdicts = [screen_text(title, []) for title in titles]
    verdicts += [screen_text("", [body]) for body in bodies]
    assert len(verdicts) >= 50
    hits = [verdict for verdict in verdicts if verdict and reason in (None, verdict.status)]
    return len(hits) / len(verdicts)


@pytest.fixture(scope="module")
def english(shared):
    """Stories of publications that print only English, as scraped."""
    stories = pd.read_csv(shared / "data/bodies/publications-2019.csv", header=None)
    return stories.rename(columns={0: "title", 7: "body", 10: "code_blocks"}).dropna(subset="body")


def test_scores_real_english_titles_however_short(shared):
    titles = pd.read_csv(shared / "data/cards/publications-2019.csv").title
    titles = titles[~titles.str.contains("<")]
    assert share_declined(titles) < 0.005
    assert share_declined(titles[titles.str.split().str.len() <= 3]) < 0.02


def test_scores_real_titles_of_poems(shared):
    cards = pd.read_csv(shared / "data/cards/popular-2024.csv", header=None)
    assert share_declined(cards[0][cards[8].str.contains("poetry|poem")]) < 0.02


def test_scores_real_bodies_and_tutorials(shared, english):
    tutorials = pd.read_parquet(shared / "data/writer/one-writer.parquet").text
    assert share_declined(bodies=english.body) < 0.005
    assert share_declined(bodies=tutorials[tutorials.str.len() > 200]) < 0.02


def test_declines_real_titles_that_are_tagged_in_another_language(shared):
    cards = pd.read_csv(shared / "data/cards/data-science-2020.csv")
    tagged = cards.tag_list.str.contains("Veri Bilimi|Türkçe|De Dados|De Datos|Makine")
    assert share_declined(cards.title[tagged], reason="not_english") > 0.8


def test_declines_real_stories_with_their_letters_shuffled(english):
    draw = random.Random(0)

    def shuffle(text):
        return " ".join("".join(draw.sample(word, len(word))) for word in text.split()[:200])

    assert share_declined(english.title.map(shuffle)) > 0.95
    assert share_declined(english.title.map(shuffle), reason="not_prose") > 0.88
    assert share_declined(bodies=english.body[:60].map(shuffle), reason="not_prose") > 0.95
