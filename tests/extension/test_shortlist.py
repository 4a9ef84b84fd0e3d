import csv
import json

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.chromium import DRAFT_URL
from tests.extension.screen import press, show_verdict

FORMULA = '=1+1, or "Why Sums Are Easy to Get Wrong"'
NOTE_TO_SELF = "[TODO the secret name of my neighbour]"


def test_the_shortlist_keeps_no_body_and_sorts_exports_and_clears(chromium, panel):
    show_verdict(panel, medium.TITLE)
    press(panel, "Add to shortlist")
    press(panel, "Update in shortlist")
    blocks = [*medium.paragraphs(3), medium.paragraph(f"I must thank {NOTE_TO_SELF} for it.")]
    chromium.open_tab(medium.editor(FORMULA, blocks), "https://medium.com/p/ba9876543210/edit")
    show_verdict(panel, FORMULA)
    press(panel, "Add to shortlist")

    press(panel, "Shortlist")
    links = panel.locator("tbody a")
    press(panel, "Story")
    expect(links).to_have_text([FORMULA, medium.TITLE])
    press(panel, "Story")
    expect(links).to_have_text([medium.TITLE, FORMULA])

    stored = chromium.stored()["shortlist"]
    assert stored["version"] == 1
    assert "placeholder" in [hint["id"] for hint in stored["value"][1]["report"]["hints"]]
    assert not any(text in json.dumps(stored) for text in ["secret name", *medium.SENTENCES])

    with panel.expect_download() as download:
        press(panel, "Export CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["title"] for row in rows] == [medium.TITLE, f"'{FORMULA}"]
    assert rows[0]["link"] == DRAFT_URL
    assert float(rows[0]["probability"]) == stored["value"][0]["report"]["probability"]

    press(panel, "Clear the list")
    expect(panel.get_by_text("Nothing shortlisted")).to_be_visible()
    press(panel, "Undo")
    expect(links).to_have_count(2)
