import json

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.chromium import DRAFT_URL
from tests.extension.desk import (
    BREAD,
    FILES,
    OVEN,
    SUNDAYS,
    add_files,
    csv_rows,
    expect_agreement,
    export,
    open_row,
    rows,
)
from tests.extension.screen import await_score, press, show_verdict

FORMULA = '=1+1, or "Why Bread Is Easy to Get Wrong"'
NOTE_TO_SELF = "[TODO the secret name of my neighbour]"

# As the first release stored it, but for the sentences.
FIRST_FORMAT = {
    "id": f"file my sundays.md {SUNDAYS}",
    "title": SUNDAYS,
    "url": None,
    "added": "2026-03-31T12:00:00.000Z",
    "report": {
        **{"status": "scored", "message": None, "probability": 0.0467, "base_rate": 0.1},
        **{"percentile": 19, "tier": "low", "viral_claps": 110, "words": 15, "minutes": 0.06},
        **{"strengths": [], "tips": [], "model": "medium-0f57ce7e"},
        "claps": {"low": 0, "median": 0, "high": 29},
        "explanation": {"parts": [{"part": "title", "lift": 0.0176}], "title_words": []},
        "hints": [
            {
                **{"id": "placeholder", "message": "“…” looks like a placeholder."},
                **{"basis": "convention", "evidence": "It is easy to overlook."},
                **{"gain": None, "block": 0, "quote": None},
            }
        ],
    },
}


def listed(page):
    return page.get_by_role("table", name="Shortlist").locator("tbody tr")


def test_the_shortlist_keeps_no_body_and_sorts_exports_and_clears(chromium, panel):
    show_verdict(panel, medium.TITLE)
    press(panel, "Add to shortlist")
    press(panel, "Update in shortlist")
    blocks = [*medium.paragraphs(3), medium.paragraph(f"I must thank {NOTE_TO_SELF} for it.")]
    chromium.open_tab(medium.editor(FORMULA, blocks), "https://medium.com/p/ba9876543210/edit")
    show_verdict(panel, FORMULA)
    press(panel, "Add to shortlist")

    press(panel, "Shortlist")
    titles = listed(panel).locator(".story-title")
    expect(titles).to_have_text([medium.TITLE, FORMULA])
    expect(listed(panel).last.locator(".tier-tag")).to_have_text("Not ready")
    expect(listed(panel).last.locator(".obstacles")).to_contain_text("placeholder")
    press(panel, "Story")
    expect(titles).to_have_text([FORMULA, medium.TITLE])

    stored = chromium.stored()["shortlist"]
    assert stored["version"] == 1
    assert "placeholder" in [hint["id"] for hint in stored["value"][1]["report"]["hints"]]
    pieces = ["secret name", "must thank", *medium.SENTENCES]
    assert not any(text in json.dumps(stored) for text in pieces)

    first, second = csv_rows(export(panel, "#view"))
    assert (first["title"], first["link"]) == (medium.TITLE, DRAFT_URL)
    assert float(first["probability"]) == stored["value"][0]["report"]["probability"]
    assert (second["title"], second["tier"]) == (f"'{FORMULA}", "Not ready")

    press(panel, "Clear the list")
    expect(panel.get_by_text("Nothing shortlisted")).to_be_visible()
    press(panel, "Undo")
    expect(titles).to_have_count(2)

    press(panel, "Score")
    panel.get_by_role("button", name="Overrule").click()
    press(panel, "Shortlist")
    expect(listed(panel).locator(".ready")).to_have_count(2)


def test_a_shortlisted_file_follows_its_row_and_reopens_even_once_it_is_gone(page):
    add_files(page, FILES)
    for title in (BREAD, OVEN):
        open_row(page, title)
        press(page, "Add to shortlist")
    page.get_by_label("Placement of all").select_option("In a publication")
    press(page, "Keep only the shortlisted")
    expect(rows(page)).to_have_count(2)
    from_desk = csv_rows(export(page, ".desk"))
    page.get_by_role("link", name="Writing").click()

    press(page, "Shortlist")
    expect(listed(page).first).to_contain_text("In a publication")
    expect(listed(page).first).to_contain_text("bread.md")
    assert [each | {"added": ""} for each in csv_rows(export(page, "#view"))] == from_desk
    press(listed(page), BREAD)
    await_score(page, BREAD)
    chance = expect_agreement(page)

    press(page, "Clear the desk")
    page.reload()
    press(page, "Shortlist")
    press(listed(page), BREAD)
    expect(page.get_by_label("Saved report").locator(".chance strong")).to_have_text(chance)


def test_what_the_first_release_shortlisted_opens_whole(page):
    item = json.dumps({"version": 1, "value": [FIRST_FORMAT]})
    page.evaluate("item => localStorage.setItem('viral-or-nah:shortlist', item)", item)
    page.reload()
    press(page, "Shortlist")

    expect(listed(page).locator(".facts")).to_have_text("my sundays.md")
    (row,) = csv_rows(export(page, "#view"))
    columns = ("tier", "probability", "claps_high", "ready", "added")
    assert [row[name] for name in columns] == ["Nah", "0.0467", "", "", "2026-03-31"]
    press(page, SUNDAYS)
    expect(page.get_by_label("Saved report")).to_contain_text("5% chance")
    expect(page.get_by_label("Saved report")).to_contain_text("looks like a placeholder")
    assert page.evaluate("localStorage.getItem('viral-or-nah:shortlist')") == item
