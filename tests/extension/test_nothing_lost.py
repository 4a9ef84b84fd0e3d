"""Text leaves the story box only by the writer's own act, and can be had back."""

import io

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.chromium import until
from tests.extension.desk import FILES, add_files
from tests.extension.screen import expect_story, field, paste, paste_over, press
from tests.extension.test_storage import BODY, write
from tests.extension.test_writing import TREES, select

REVISION = BODY.replace("plate", "pancake")


def paste_and_wait(page, text, into="Story"):
    with page.expect_response("**/v1/score"):
        paste(page, text, into=into)


def test_undo_in_one_tab_leaves_the_work_of_another(chromium, server, page):
    write(page)
    select(page, "plate")
    paste(page, "pancake")  # typed at once, it would join the body's step of Undo
    other = chromium.open_check_page(server.url)
    field(other).fill(f"{REVISION} And more.")
    expect_story(page, medium.TITLE, f"{REVISION} And more.")
    page.bring_to_front()
    field(page).press("ControlOrMeta+End")
    page.keyboard.insert_text(" Mine.")

    for _ in range(3):
        page.keyboard.press("ControlOrMeta+Z")

    expect(page.get_by_text("Another tab has changed this draft")).to_be_visible()
    page.reload()
    expect_story(page, medium.TITLE, f"{REVISION} And more.")
    press(page, "Earlier drafts (1)")
    press(page, medium.TITLE)
    expect_story(page, medium.TITLE, BODY)


def test_delete_all_spares_a_draft_that_another_tab_has_open(chromium, server, page):
    write(page)
    other = chromium.open_check_page(server.url)
    press(other, "Clear")
    write(other, "Forty Trees", TREES)
    press(other, "Clear")

    press(other, "Earlier drafts (2)")
    press(other, "Delete all")

    expect(other.get_by_text("Deleted 1. 1 draft is open in another tab")).to_be_visible()
    page.reload()
    expect_story(page, medium.TITLE, BODY)
    page.close()
    # The browser frees a tab's lock some moments after it says that the tab is closed.
    other.evaluate(until("(await navigator.locks.query()).held.length === 1"))
    press(other, "Delete all")
    expect(other.get_by_role("button", name="Earlier drafts")).to_have_count(0)


def test_a_draft_emptied_in_one_tab_is_empty_in_the_other(chromium, server, page):
    field(page, "Title").fill("Trees")
    other = chromium.open_check_page(server.url)

    field(other, "Title").fill("")

    expect_story(page, "", "")


@pytest.mark.parametrize("opening", ["It rained", "## The dough", "# Another Title Altogether"])
def test_a_revision_under_a_typed_title_arrives_whole(page, opening):
    write(page)
    field(page).select_text()

    paste_and_wait(page, f"{opening}\n\n{REVISION}")

    expect_story(page, medium.TITLE, f"{opening}\n\n{REVISION}")


def test_a_revision_leaves_the_writer_s_title_and_replaces_a_pasted_one(page):
    paste_and_wait(page, f"# A First Title\n\n{BODY}")
    paste_over(page, f"# A Second Title\n\n{REVISION}")
    expect_story(page, "A Second Title", REVISION)
    press(page, "Titles")
    page.get_by_label("Another title").fill(medium.TITLE)
    page.keyboard.press("Enter")
    page.locator(".candidate", has_text=medium.TITLE).get_by_role("button", name="Use").click()
    expect(field(page, "Title")).to_have_value(medium.TITLE)

    paste_over(page, f"# A Second Title\n\n{BODY}")

    expect_story(page, medium.TITLE, BODY)


@pytest.mark.parametrize(
    ("text", "title", "body"),
    [
        (f"It rained. {BODY}", "", f"It rained. {BODY}"),
        (f"# Bread\n\n*What a pot can do*\n\n{BODY}", "Bread", f"What a pot can do\n\n{BODY}"),
    ],
    ids=["a body", "a whole story"],
)
def test_a_typed_subtitle_stays_under_a_paste(page, text, title, body):
    field(page, "Subtitle").fill("One pot")

    paste(page, text)

    expect_story(page, title, body, "One pot")


@pytest.mark.parametrize("deleted_first", [False, True])
def test_a_title_typed_for_the_next_story_stays_over_its_body(page, deleted_first):
    paste_and_wait(page, f"# {medium.TITLE}\n\n*What a pot can do*\n\n{BODY}")
    field(page, "Title").fill("Forty Trees")
    field(page).select_text()
    if deleted_first:
        page.keyboard.press("Delete")

    paste(page, TREES)

    expect_story(page, "Forty Trees", TREES)
    press(page, "Earlier drafts (1)")
    press(page, "Forty Trees")
    expect_story(page, "Forty Trees", BODY, "What a pot can do")


def test_the_title_of_a_finished_story_gives_way_to_the_next_story_s_own(page):
    write(page)

    paste_over(page, f"Forty Trees\n\n{TREES}")

    expect_story(page, "Forty Trees", TREES)


def test_three_lines_pasted_into_the_title_replace_nothing(page):
    write(page, "Bread")
    field(page, "Title").press("End")

    paste(page, " and\nButter\nand Jam", into="Title")

    expect_story(page, "Bread and Butter and Jam", BODY)


def test_a_long_passage_that_is_cut_outlasts_a_reload(page):
    write(page, body=f"{TREES}\n\n{BODY}\n\n{REVISION}")
    select(page, BODY)
    page.keyboard.press("Delete")

    page.reload()

    press(page, "Earlier drafts (1)")
    press(page, medium.TITLE)
    expect_story(page, medium.TITLE, f"{TREES}\n\n{BODY}\n\n{REVISION}")


def test_a_double_click_deletes_one_draft(page):
    for title in ["One", "Two", "Three"]:
        field(page, "Title").fill(title)
        press(page, "Clear")
    press(page, "Earlier drafts (3)")

    page.get_by_role("button", name="Delete Three").click(click_count=2, delay=60)

    expect(page.locator(".earlier-drafts .story-title")).to_have_text(["Two", "One"])


def test_a_double_click_removes_one_row_of_the_desk(page):
    add_files(page, FILES)
    crosses = page.locator("#pile tbody .cross")
    expect(crosses).to_have_count(3)

    crosses.first.click(click_count=2, delay=150)

    page.reload()
    expect(crosses).to_have_count(2)


def test_a_downloaded_draft_opens_as_the_same_story(page, client):
    title, body = 'Bread: "Why?" / How', f"## The dough\n\n{BODY}"
    write(page, title, body)
    field(page, "Subtitle").fill("One pot")

    with page.expect_download() as download:
        press(page, "Download")

    assert download.value.suggested_filename == "bread-why-how.md"
    file = (io.BytesIO(download.value.path().read_bytes()), "bread-why-how.md")
    [entry] = client.post("/v1/files", data={"files": file}).json["entries"]
    assert [entry["draft"][part] for part in ("title", "subtitle", "body")] == [
        title,
        "One pot",
        body,
    ]


def test_the_browser_is_asked_to_keep_what_is_written(page):
    page.evaluate("() => { navigator.storage.persist = async () => (globalThis.asked = true) }")

    field(page, "Title").fill("Bread")

    assert page.evaluate("globalThis.asked")
