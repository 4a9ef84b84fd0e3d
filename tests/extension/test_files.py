"""Files on the check page."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_mark, await_score, hint, press, scoring

BODY = "\n\n".join([*medium.SENTENCES, "I thank TK for the flour."])
TITLES = ["Bread for Beginners", "A Year of Sundays", "What My Oven Taught Me About Patience"]


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content.encode()}


def test_several_files_are_ranked_in_a_table_that_sorts_and_a_bad_one_is_named(page):
    files = [upload(f"{n}.md", f"# {title}\n\n{BODY}") for n, title in enumerate(TITLES)]

    with page.expect_response("**/v1/files") as answer:
        page.get_by_label("Open files…").set_input_files([*files, upload("torn.docx", "Not Word")])

    triage = answer.value.json()
    titles = page.locator("tbody .story-title")
    expect(titles).to_have_text([entry["draft"]["title"] for entry in triage["entries"]])
    expect(page.get_by_role("alert")).to_contain_text("torn.docx")
    expect(page.get_by_text(triage["accuracy"])).to_be_visible()
    press(page, "Story")
    expect(titles).to_have_text(sorted(TITLES))
    expect(page.get_by_role("columnheader", name="Story")).to_have_attribute(
        "aria-sort", "ascending"
    )
    press(page, TITLES[1])
    await_score(page, TITLES[1])
    with scoring(page, lambda draft: draft["in_publication"]):
        page.locator(".triage").get_by_label("Placement").select_option("In a publication")


def test_a_dropped_file_is_shown_with_its_report_and_typed_text_is_kept(page):
    page.get_by_role("textbox", name="Title", exact=True).fill("My Own Title")
    dropped = page.evaluate_handle(
        """text => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([text], 'bread.md'));
            return dropped;
        }""",
        f"# {TITLES[0]}\n\n{BODY}",
    )

    page.dispatch_event(".story-body-field", "drop", {"dataTransfer": dropped})

    await_score(page, TITLES[0])
    hint(page, "placeholder").locator(".advice").click()
    await_mark(page, "TK")
    press(page, "Back to writing")
    await_score(page, "My Own Title")
