import pandas as pd

from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.repeats import merge_repeats


def merged(*rows):
    table = pd.DataFrame(rows, columns=["source", "id", "title", "body", "subtitle"], dtype="str")
    dropped = Dropped()
    return merge_repeats(table.assign(row=table.index), dropped), dropped.counts


def test_a_storys_body_and_card_become_one_row_of_the_first_source():
    stories, counts = merged(
        ("bodies", "a1", "The Tin", "Text", None), ("cards", "a1", "The Tin, Retitled", None, "Sub")
    )
    assert stories[["source", "title", "body", "subtitle"]].to_numpy().tolist() == [
        ["bodies", "The Tin", "Text", "Sub"]
    ]
    assert counts == {("cards", "repeats"): 1}


def test_a_row_with_no_address_is_matched_by_its_title():
    stories, _ = merged(
        ("a", None, "Don’t Look", None, None), ("b", "b2", "Dont look", None, "Sub")
    )
    assert stories[["id", "subtitle"]].to_numpy().tolist() == [["b2", "Sub"]]


def test_two_posts_of_one_title_keep_the_first_unmixed():
    stories, _ = merged(("a", "a1", "The Tin", None, None), ("b", "b2", "The Tin", None, "Sub"))
    assert stories.id.tolist() == ["a1"]
    assert stories.subtitle.isna().all()


def test_untitled_stories_are_told_apart_by_their_text():
    stories, _ = merged(*(("a", None, "", text, None) for text in ("One", "Two", "One")))
    assert stories.body.tolist() == ["One", "Two"]
