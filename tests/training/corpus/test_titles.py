import pytest

from viral_or_nah_training.corpus.titles import clean_title, restore_dashes, title_key


@pytest.mark.parametrize(
    ("scraped", "slug", "typed"),
    [
        ('<strong class="markup--strong">Tins &amp; Jars</strong>', "", "Tins & Jars"),
        ("Why <div> Won", "", "Why <div> Won"),
        ("Don’t Open the\u00a0Tin", "", "Don't Open the Tin"),
        ("The Tin – Ada Quill – Medium", "", "The Tin"),
        ("The Tin – Attic Weekly", "the-tin", "The Tin"),
        ("The Tin. Nobody opened it until…", "the-tin", "The Tin"),
        ("The Tin. A Memoir", "the-tin-a-memoir", "The Tin. A Memoir"),
    ],
)
def test_titles_lose_the_scrapers_scars(scraped, slug, typed):
    assert clean_title(scraped, slug) == typed


@pytest.mark.parametrize(
    ("title", "slug", "restored"),
    [
        ("TinsPart 2", "tins-part-2", "Tins — Part 2"),
        ("Grandmas JavaScript", "grandma-s-javascript", "Grandmas JavaScript"),
    ],
)
def test_only_a_lost_dash_is_restored(title, slug, restored):
    assert restore_dashes(title, slug) == restored


def test_every_spelling_of_a_title_has_one_key():
    assert title_key("Don’t Open the Café — Yet") == title_key("dont open the CafYet")
