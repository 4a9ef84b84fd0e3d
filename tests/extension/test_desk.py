"""Submissions on the page's desk: their rows, their reports and their export."""

import os

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.extension.desk import (
    BODY,
    BREAD,
    FILES,
    OVEN,
    SUNDAYS,
    add_files,
    csv_rows,
    expect_agreement,
    export,
    open_row,
    row,
    rows,
    stored,
    story,
)
from tests.extension.screen import await_mark, await_score, hint, press, scoring
from tests.sample_files import CLOSING, OPENING, exported, make_zip
from viral_or_nah.cli import main
from viral_or_nah.core.limits import MAX_UPLOAD_BYTES

FRENCH = (
    "# Le pain du dimanche\n\nJe ne savais pas que le pain demandait plus de temps que de talent, "
    "et mes voisins sont venus le goûter tous les dimanches pendant une année entière."
)
REPLY = '<p class="graf">Thank you, I will try the heavy pot next time.</p>'
MIXED = {
    **FILES,
    "export.zip": make_zip({"posts/a.html": exported(), "posts/b.html": exported(REPLY)}),
    "pain.md": FRENCH,
    "torn.docx": "Not Word",
    "untitled.md": BODY,
}


@pytest.fixture
def von_score(tmp_path, monkeypatch, model):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("viral_or_nah.core.chance.model.load_model", lambda folder: model)
    return lambda *arguments: CliRunner().invoke(main, ["score", "--csv", *arguments]).stdout_bytes


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def test_a_folder_is_ranked_and_exported_as_the_command_would(page, tmp_path, von_score):
    save(tmp_path / "inbox", MIXED | {"cover.png": b"\x89PNG", ".trash/old.md": story("Old")})
    expected = von_score("inbox")
    save(tmp_path / "inbox", {"ranked.csv": expected})
    page.get_by_role("link", name="Desk").click()

    page.get_by_label("Add a folder…").set_input_files(tmp_path / "inbox")

    stories = [each for each in csv_rows(expected) if each["kind"] in ("draft", "story")]
    expect(rows(page).locator(".source")).to_have_text([each["source"] for each in stories])
    expect(page.get_by_role("heading", name="6 stories")).to_be_visible()
    expect(page.get_by_text("Left out: 1 reply")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("torn.docx")
    expect(row(page, "export.zip")).to_contain_text("Published")
    expect(row(page, "bread.md")).to_contain_text("Ready")
    expect(row(page, "untitled.md").locator(".story-title")).to_contain_text("My first loaf was")
    assert export(page, ".desk") == expected

    page.get_by_label("Placement of all").select_option("In a publication")
    assert export(page, ".desk") == von_score("inbox", "--publication")


def test_a_draft_that_is_not_ready_stays_below_until_it_is_overruled(page):
    add_files(page, FILES)
    expect(rows(page).last).to_contain_text(OVEN)
    expect(rows(page).last.locator(".tier-tag")).to_have_text("Not ready")
    expect(rows(page).last.locator(".obstacles")).to_contain_text("TK")
    press(page, "Chance")
    expect(rows(page).last).to_contain_text(OVEN)
    press(page, "Story")
    expect(rows(page).locator(".story-title")).to_have_text([SUNDAYS, BREAD, OVEN])

    open_row(page, OVEN)
    page.get_by_role("button", name="Overrule").click()

    expect(row(page, OVEN).locator(".ready")).to_be_visible()
    expect(row(page, OVEN)).not_to_contain_text("Not ready")
    saved = csv_rows(export(page, ".desk"))
    assert [each["ready"] for each in saved] == ["yes"] * 3
    chances = [float(each["probability"]) for each in saved]
    assert chances == sorted(chances, reverse=True)


def test_row_and_report_agree_and_files_of_one_name_share_nothing(page):
    placement = page.get_by_label("Results").get_by_label("Placement")
    add_files(page, {"story.md": story(BREAD)})
    await_score(page, BREAD)
    expect(page.get_by_text("Still writing?")).to_have_count(0)
    alone = expect_agreement(page)
    with scoring(page, lambda draft: draft["in_publication"]):
        placement.select_option("In a publication")
    expect(row(page, BREAD)).to_contain_text("In a publication")
    with scoring(page, lambda draft: draft["minutes"] == 10):
        page.get_by_label("Planned length").select_option("10 min read")
    assert expect_agreement(page) != alone

    add_files(page, {"story.md": f"# {SUNDAYS}\n\n{OPENING}\n\n{CLOSING}"})
    await_score(page, SUNDAYS)
    expect(row(page, "Added ")).to_have_count(2)
    expect(placement).to_have_value("Self-published")
    expect(page.get_by_label("Planned length")).to_have_value("As it stands")

    open_row(page, BREAD)
    page.get_by_label("Placement of all").select_option("Self-published")
    expect(placement).to_have_value("Self-published")
    expect_agreement(page)
    press(page, "Undo")
    expect(placement).to_have_value("In a publication")
    expect_agreement(page)


def test_a_corrected_title_is_scored_and_exported(page):
    add_files(page, {"a.md": story("Untitled document")})
    press(page, "Correct the title")
    page.get_by_label("Corrected title").fill(BREAD)

    with scoring(page, lambda draft: draft["title"] == BREAD):
        page.keyboard.press("Enter")

    await_score(page, BREAD)
    expect_agreement(page)
    assert csv_rows(export(page, ".desk"))[0]["title"] == BREAD
    press(page, "Undo")
    await_score(page, "Untitled document")


def test_a_guessed_title_is_called_one_until_a_first_line_is_picked(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    add_files(page, {"a.txt": f"Pat Example\n\n{BREAD}\n\n{BODY}"})
    await_score(page, "Pat Example")
    expect(rows(page)).to_contain_text("Title guessed")
    expect(page.get_by_label("Results")).to_contain_text("This title is a guess")
    assert csv_rows(export(page, ".desk"))[0]["title_guessed"] == "yes"
    press(page, "Copy notes")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert "that one is a guess" in page.evaluate("navigator.clipboard.readText()")

    with scoring(page, lambda draft: draft["title"] == BREAD) as sent:
        page.get_by_label("Pick the title").get_by_role("button", name=BREAD).dblclick()

    assert sent.value.post_data_json["body"] == f"<!-- Pat Example -->\n\n{BODY}"
    expect(page.locator("#preview .story-body-field")).not_to_contain_text(BREAD)
    assert stored(page)[0]["picked"] == BREAD
    page.reload()
    await_score(page, BREAD)
    expect_agreement(page)
    expect(page.locator(".guessed")).to_have_count(0)


def test_usual_claps_apply_to_a_file_once_it_is_mine(page):
    settings = '{"version": 1, "value": {"typedClaps": [400, 500, 600]}}'
    page.evaluate("item => localStorage.setItem('viral-or-nah:settings', item)", settings)
    page.reload()
    with scoring(page) as first:
        add_files(page, {"a.md": story(BREAD)})
    assert first.value.post_data_json["usual_claps"] is None
    expect(page.get_by_text("apply only to your own files")).to_be_visible()
    assert csv_rows(export(page, ".desk"))[0]["claps_median"] == ""

    with scoring(page, lambda draft: draft["usual_claps"] == 500):
        press(page, "This is mine")

    expect(page.get_by_text("Your usual claps apply.")).to_be_visible()
    expect(rows(page)).to_contain_text(" claps")
    assert int(csv_rows(export(page, ".desk"))[0]["claps_median"]) > 100


def test_notes_are_copied_as_plain_text_without_those_dismissed(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with page.expect_response("**/v1/score") as answer:
        add_files(page, {"a.md": story(OVEN, "It cost [TK] for the the flour. Please clap!")})
    hints = answer.value.json()["hints"]
    dismissed = next(each for each in hints if not each["blocking"])
    hint(page, dismissed["message"]).get_by_role("button", name="Dismiss").click()

    press(page, "Copy notes")

    expect(page.get_by_text("Copied.")).to_be_visible()
    letter = page.evaluate("navigator.clipboard.readText()")
    assert letter.startswith(f"Notes on “{OVEN}”\n\nTo put right before publishing:\n\n1. ")
    assert (hints[0]["context"] or hints[0]["quote"]) in letter
    assert [each for each in hints if each["message"] not in letter] == [dismissed]


def test_a_dropped_file_is_shown_with_its_passages_and_typed_text_is_kept(page):
    page.get_by_role("textbox", name="Title", exact=True).fill("My Own Title")
    dropped = page.evaluate_handle(
        """text => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([text], 'oven.md'));
            return dropped;
        }""",
        FILES["oven.md"],
    )

    page.get_by_role("textbox", name="Story", exact=True).dispatch_event(
        "drop", {"dataTransfer": dropped}
    )

    await_score(page, OVEN)
    expect(page.locator("#preview")).to_contain_text("[TK]")
    hint(page, "TK").locator(".advice").click()
    await_mark(page, "[TK]")
    press(page, "Back to the table")
    expect(row(page, OVEN)).to_be_in_viewport()
    press(page, "Back to writing")
    await_score(page, "My Own Title")
    page.go_back()
    await_score(page, OVEN)


def test_a_note_pressed_before_the_text_has_come_shows_its_passage_then(page):
    held = []
    page.route("**/v1/blocks", lambda route: held.append(route))
    add_files(page, FILES)
    with page.expect_request("**/v1/blocks"):
        open_row(page, OVEN)

    hint(page, "TK").locator(".advice").click()
    held[-1].continue_()

    await_mark(page, "[TK]")
    expect(page.get_by_text("could not be found")).to_be_hidden()


def test_a_folder_dropped_on_the_desk_is_added_whole_even_beside_settings(page, tmp_path):
    page.get_by_role("link", name="Desk").click()
    press(page, "Settings")
    save(tmp_path / "inbox", {"a.md": story(BREAD), "later/b.md": story(SUNDAYS), "a.png": b""})
    dragged = {"items": [], "files": [str(tmp_path / "inbox")], "dragOperationsMask": 1}
    devtools = page.context.new_cdp_session(page)

    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 9, "data": dragged})

    press(page, "Story")
    expect(rows(page).locator(".source")).to_have_text(["inbox/later/b.md", "inbox/a.md"])


def test_files_wait_for_a_server_that_is_down_and_one_too_large_stops_no_other(page, tmp_path):
    save(tmp_path, {"a.md": story(BREAD), "b.docx": b"", "c.md": story(SUNDAYS)})
    os.truncate(tmp_path / "b.docx", MAX_UPLOAD_BYTES)
    page.route("**/v1/health", lambda route: route.abort())
    page.get_by_label("Open files…").set_input_files(sorted(tmp_path.iterdir()))
    expect(page.locator(".desk")).to_contain_text("The server isn’t running")

    page.unroute("**/v1/health")

    expect(rows(page)).to_have_count(2)
    expect(page.locator(".desk").get_by_role("alert")).to_contain_text("b.docx: That is 50 MB")


def test_on_a_laptop_the_rows_run_down_the_page_and_the_rest_are_counted(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    titles = "".join(f'{{"title": "What I learned on day {day}"}}\n' for day in range(30))
    add_files(page, {"a.jsonl": titles})
    expect(rows(page).nth(6)).to_be_in_viewport()

    press(page, "Show more of the other 5")

    expect(rows(page)).to_have_count(30)


def test_on_a_phone_an_unranked_row_says_why_and_a_tapped_report_comes_into_view(page):
    page.set_viewport_size({"width": 375, "height": 667})
    add_files(page, FILES | {"pain.md": FRENCH})
    expect(row(page, "pain.md").get_by_text("English")).to_be_visible()
    expect(page.locator(".story .story-title")).not_to_be_in_viewport()

    open_row(page, SUNDAYS)

    expect(page.locator(".story .story-title")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_long_upload_shows_progress_and_can_be_cancelled(page):
    titles = "".join(f'{{"title": "What I learned on day {day}"}}\n' for day in range(4_000))
    upload = {"name": "a.jsonl", "mimeType": "text/plain", "buffer": titles.encode()}
    page.get_by_label("Open files…").set_input_files(upload)
    expect(page.locator(".progress")).to_contain_text("of 4,000")

    with page.expect_event("requestfailed", lambda request: request.url.endswith("/v1/files")):
        press(page, "Cancel")

    expect(page.get_by_text("Nothing on the desk")).to_be_visible()
