from datetime import date
from io import BytesIO

import pytest

from tests.sample_files import GRAFS, TITLE, exported, make_zip
from tests.server.jobs.statistics.writers import table
from viral_or_nah.inputs.drafts.reading import read_bytes
from viral_or_nah.jobs.statistics.review import review
from viral_or_nah.jobs.statistics.stories import join, read_stories


def export_of(*posts):
    files = {f"posts/{number}.html": post for number, post in enumerate(posts)}
    return list(read_bytes("export.zip", make_zip(files)))


def joined(lines, *posts):
    notes = []
    return join(read_stories(table(*lines), notes)[1], export_of(*posts), notes), notes


@pytest.mark.parametrize(
    "lines",
    [
        ("link,claps", "https://medium.com/@me/tea-0123456789ab?source=stats,7"),
        ("mediumID,title,claps", "0123456789ab,An older title,7"),
        ("title,claps", f"{TITLE.upper().replace('’', '')},7"),
        ("title,claps", f"{TITLE[:15]}…,7"),
        ("title,claps", "Opening words,7"),  # as the export lists it, and not as its heading reads
    ],
)
def test_the_export_gives_a_story_its_text_by_id_or_by_title(lines):
    (story,), notes = joined(lines, exported())
    assert (story.exported.title, story.published) == (TITLE, date(2024, 3, 31))
    assert notes == ["1 of 1 row matched a story in the export."]


def test_replies_do_not_count_and_a_row_with_no_sure_match_is_named():
    (story,), notes = joined(
        ("id,title,claps", f",{TITLE},7", "cccccccccccc,Thanks!,0"),
        exported(GRAFS, "aaaaaaaaaaaa"),
        exported(GRAFS, "bbbbbbbbbbbb"),
        exported("<p>Thanks!</p>", "cccccccccccc"),
    )
    assert story.exported is None
    assert notes[1:] == [f"No match for row 2 (“{TITLE}”).", "1 reply among them did not count."]


def test_a_shared_title_goes_to_the_story_published_that_day():
    (story,), _ = joined(
        ("title,claps,date", f"{TITLE},7,2024-05-02"),
        exported(GRAFS, "aaaaaaaaaaaa"),
        exported(GRAFS + "<p>Again.</p>", "bbbbbbbbbbbb", "2024-05-02"),
        exported(GRAFS, "cccccccccccc", published=None),
    )
    assert story.exported.blocks[-1].text == "Again."


def test_a_weak_story_comes_with_its_own_hints_for_that_step(model):
    opening = "In this article, I will talk about teh walk. " + "We walked on and on, " * 20
    post = f"""<h3 class="graf graf--title">WALKING IN THE RAIN ALL DAY</h3>
        <p class="graf">{opening}and got home.</p>{GRAFS.replace("graf--title", "")}"""
    others = [f"Walk {n},,9000,{880 + n},{500 + n}" for n in range(8)]
    stats = table("title,id,presentations,views,reads", ",0123456789ab,9000,900,90", *others)

    weak, *rest = review(stats, export_of(exported(post)), model).stories

    assert weak.weak_step == "read"
    assert {hint.place for hint in weak.hints} == {"opening"}
    assert not any(story.weak_step or story.hints for story in rest)


def test_the_export_may_be_uploaded_unpacked(client):
    files = {
        "Stats.html": "<p>Story<p>Views<p>Reads<h2>Opening words</h2><p>4 min read<p>80<p>40",
        "export/README.html": "<p>Welcome",
        "export/profile/profile.html": "<p>Me",
        "export/sessions/sessions-0001.html": "<p>Private",
        "export/posts/2024-03-31_Tea-0123456789ab.html": exported(),
    }
    sent = [(BytesIO(text.encode()), name) for name, text in files.items()]
    history = client.post("/v1/history", data={"files": sent}).json
    assert history["notes"] == ["1 of 1 row matched a story in the export."]
