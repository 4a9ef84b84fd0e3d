"""The ready check and the editor's notes, as the sidebar shows them."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import alter_reports, append, await_score, press, show_verdict

UNFINISHED = [
    *medium.paragraphs(4),
    medium.paragraph("The pot cost me TK pounds."),
    medium.paragraph("It holds a loaf of TK grams."),
]


def note(number, place, **fields):
    return {
        **dict.fromkeys(["gain", "quote", "context", "span", "replacement"]),
        **{"id": "wordy", "basis": "convention", "evidence": "", "blocking": False},
        **{"message": f"Note {number}", "fingerprint": str(number), "occurrence": 0},
        **{"place": place, "block": number, **fields},
    }


def test_not_ready_replaces_the_tier_until_each_finding_is_overruled(chromium):
    tab = chromium.open_tab(medium.editor(blocks=UNFINISHED))
    panel = chromium.open_panel(tab)
    show_verdict(panel, medium.TITLE)
    expect(panel.locator(".tier")).to_have_text(["Not ready"])
    expect(panel.locator("#spoken")).to_have_text("Not ready.")

    panel.get_by_role("button", name="Overrule").first.click()
    expect(panel.locator(".objection")).to_have_count(1)
    panel.get_by_role("button", name="Overrule “").click()
    expect(panel.locator(".readiness")).to_contain_text("Ready to publish")

    chromium.close_panel(panel)
    panel = chromium.open_panel(tab)
    expect(panel.locator(".verdict .tier")).to_be_visible()
    assert "pounds" not in str(chromium.stored())
    press(panel, "Restore 2 overruled")
    expect(panel.locator(".objection")).to_have_count(2)


def test_a_ready_draft_lists_what_was_checked_and_a_title_alone_is_not_called_ready(chromium):
    tab = chromium.open_tab(medium.editor())
    panel = chromium.open_panel(tab)
    alter_reports(panel, checked=["No bait", "No placeholders"], tier="medium", words=None)
    append(tab, ".graf--title", "!")
    await_score(panel, f"{medium.TITLE}!")

    panel.get_by_text("What was checked").click()

    expect(panel.locator(".checked li")).to_have_text(["No bait", "No placeholders"])
    expect(panel.locator(".checked strong")).to_have_text("Nothing stops it so far.")


def test_an_overruling_outlasts_an_edit_and_the_all_clear_counts_what_is_open(chromium):
    blocks = [
        medium.paragraph("This post is sponsored by Acme."),
        medium.paragraph("I did not recieve the pot, which cost TK pounds"),
    ]
    tab = chromium.open_tab(medium.editor(blocks=blocks))
    panel = chromium.open_panel(tab)
    all_clear = panel.locator(".checked strong")

    panel.get_by_role("button", name="Overrule").click()
    expect(all_clear).to_have_text("Nothing stops it. 1 question to answer. 1 slip to mend.")
    append(tab, ".graf--p:last-child", " in a seperate sale.")
    expect(all_clear).to_have_text("Nothing stops it. 1 question to answer. 2 slips to mend.")
    panel.get_by_role("button", name="Dismiss “Sponsored”").click()

    expect(all_clear).to_have_text("Nothing stops it. 2 slips to mend.")
    expect(panel.get_by_role("button", name="Restore 1 overruled")).to_be_visible()


def test_an_overruling_stored_under_an_earlier_fingerprint_still_holds(tab, panel):
    stop = note(1, "body", id="placeholder", group="ready", blocking=True)
    alter_reports(panel, hints=[stop])
    append(tab, ".graf--title", "!")
    panel.get_by_role("button", name="Overrule").click()

    renamed = stop | {"fingerprint": "new", "legacy_fingerprint": stop["fingerprint"]}
    alter_reports(panel, hints=[renamed, note(2, "body")])
    append(tab, ".graf--title", "!")

    expect(panel.locator(".hint .message")).to_have_text(["Note 2"])
    press(panel, "Restore 1 overruled")
    expect(panel.locator(".objection")).to_have_count(1)


def test_three_notes_lead_and_the_rest_follow_in_the_server_s_order(tab, panel):
    places = ["ending", "body", "body", "ending", "body", "subtitle", "body"]
    notes = [note(9 - nth, place) for nth, place in enumerate(places)]
    notes[0] |= {"quote": "in order to", "replacement": "to"}
    alter_reports(panel, hints=notes)
    append(tab, ".graf--title", "!")

    expect(panel.locator(".hint .message")).to_have_text(["Note 9", "Note 8", "Note 7"])
    expect(panel.get_by_role("button", name="Copy “to”")).to_be_visible()
    press(panel, "Show 4 more")
    expect(panel.locator(".hint .message")).to_have_text([each["message"] for each in notes])

    panel.get_by_role("button", name="Dismiss").first.click()
    expect(panel.locator(".hint")).to_have_count(6)
