from random import Random

import pandas as pd

from viral_or_nah.core.encoder.heads import Head
from viral_or_nah_training.ready.fitting import write_head
from viral_or_nah_training.ready.stuffed_titles import Stuffer


def test_a_head_learns_its_lines_and_keeps_no_term_of_one_story(tmp_path):
    notes = [f"add the {thing} here" for thing in ("price", "photo", "date", "link")]
    asides = [f"we loved zanzibar in {month}" for month in ("May", "June", "July", "March")]
    examples = pd.DataFrame(
        {
            "line": notes + asides,
            "label": [True] * 4 + [False] * 4,
            "weight": 1,
            "source": notes + ["one story"] * 4,
        }
    )
    write_head(examples, tmp_path / "head.npz")
    head = Head(tmp_path / "head.npz")
    assert head.level("add the name here", 0)
    assert not head.level("we loved it in April", 0)
    assert head.rough_odds("add") > head.rough_odds("loved")
    assert "zanzibar" not in head._places


def test_titles_are_stuffed_with_topics_and_with_the_words_of_hits():
    stories = pd.DataFrame(
        {"title": ["Kafka", "Soup"] * 9, "rank": [0.9, 0.1] * 9, "topics": "life-lessons"}
    )
    stuffer = Stuffer(stories, Random(0))
    stuffed = " ".join(stuffer.stuff("A Walk") for _ in range(30))
    assert "kafka" in stuffed
    assert "life lessons" in stuffed
    assert "soup" not in stuffed


def test_a_head_is_fitted_again_on_the_spare_lines_that_it_got_wrong(tmp_path):
    notes = [f"add the {thing} here" for thing in ("price", "photo", "date", "link")]
    asides = [f"we loved it in {month}" for month in ("May", "June", "July", "March")]
    spares = [f"add the {thing} and stir" for thing in ("salt", "flour", "eggs", "milk")]
    lines = notes + asides + spares
    examples = pd.DataFrame({"line": lines, "source": lines, "weight": 1})
    examples = examples.assign(label=examples.line.isin(notes), is_spare=examples.line.isin(spares))
    write_head(examples[~examples.is_spare], tmp_path / "without.npz")
    write_head(examples, tmp_path / "with.npz")
    assert Head(tmp_path / "without.npz").rough_odds("add the sugar and stir") > 0
    assert Head(tmp_path / "with.npz").rough_odds("add the sugar and stir") < 0
