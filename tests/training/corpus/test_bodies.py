import pytest

from viral_or_nah_training.corpus.bodies import clean_body, find_subtitle, is_preview

STORY = "Nobody opened it."


@pytest.mark.parametrize(
    "page",
    [
        f"The TinAda QuillFollowJun 4, 2017 · 2 min read{STORY}",
        f"The TinAda QuillBlockedUnblockFollowFollowingMar 6{STORY}",
        f"Ada QuillFollowJun 4, 2017 · 2 min readThe Tin{STORY}",
        f"Member-only story Ada Quill Follow Attic Weekly -- 12 Listen Share {STORY}",
        f"{STORY}\nFrom a quick cheer to a standing ovation, clap.\nAda writes about tins.\n",
        f"{STORY}Written byWritten by",
        f"{STORY}1.2K clapsWritten byAda QuillFollow",
    ],
)
def test_bylines_titles_and_footers_are_cut(page):
    assert clean_body(page, "The Tin") == STORY


def test_a_first_sentence_keeps_the_titles_words():
    assert clean_body("The Tin was blue.", "The Tin") == "The Tin was blue."


def test_glued_paragraphs_are_parted_and_names_are_not():
    body = clean_body("We used JavaScript.It broke.Next stepsThe fix was Node.js.", "Tin")
    assert body.split("\n\n") == [
        "We used JavaScript.",
        "It broke.",
        "Next steps",
        "The fix was Node.js.",
    ]


@pytest.mark.parametrize(
    ("head", "subtitle"),
    [
        ("The TinForty years of postAda Quill", "Forty years of post"),
        ("The TinAda Quill", ""),
        ("Ada Quill", None),
        ("The TinThe Tin1.6K6Ada QuillAda Quill", None),
    ],
)
def test_the_subtitle_is_read_from_above_the_byline_but_never_the_claps(head, subtitle):
    assert find_subtitle(f"{head}FollowJun 4, 2017{STORY}", "The Tin", "Ada Quill") == subtitle


def test_a_text_far_shorter_than_its_reading_time_is_a_preview():
    assert is_preview("word " * 150, minutes=8)
    assert not is_preview("word " * 150, minutes=1)
    assert not is_preview("word " * 150, minutes=float("nan"))
