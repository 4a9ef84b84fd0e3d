"""The score at a glance, and what lies one click away."""

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import (
    alter_reports,
    append,
    await_score,
    expect_report,
    press,
    scoring,
    show_verdict,
)


def open_section(page, name):
    section = page.locator(".disclosure").filter(has=page.get_by_text(name, exact=True))
    section.locator("summary").click()
    return section


def test_typing_rescores_and_the_panel_shows_the_server_s_numbers(server, tab, panel):
    with scoring(panel, lambda draft: draft["title"].endswith("Today")) as sent:
        append(tab, ".graf--title", " Today")
    _, report = server.ask("/v1/score", sent.value.post_data_json)

    show_verdict(panel, f"{medium.TITLE} Today")
    expect_report(panel, report)
    expect(panel.locator(".chance")).to_contain_text("Overall, 10% of stories do")
    expect(panel.locator(".forecast")).to_be_hidden()
    claps = open_section(panel, "What viral means in claps")
    expect(claps).to_contain_text(f"{report['viral_claps']:,} claps")
    expect(claps).not_to_contain_text("{low:,}–{high:,}".format(**report["claps"]))


def test_accuracy_is_quoted_for_unseen_topics_too(server, panel):
    _, about = server.ask("/v1/model")
    show_verdict(panel, medium.TITLE)

    rows = open_section(panel, "How accurate this is").locator("tbody tr")

    aucs = [about["familiar_topics"]["auc"], about["unseen_topics"]["auc"], 0.5]
    expect(rows.first.locator("td")).to_have_text([f"{int(100 * auc + 0.5)}%" for auc in aucs])
    expect(rows.nth(1)).to_contain_text(f"{about['familiar_topics']['same_writer']:.0%}")


def test_a_short_draft_is_given_its_chance_and_asked_before_it_is_told_nah(tab, panel):
    alter_reports(panel, tier="low", percentile=12, probability=0.04)
    append(tab, ".graf--title", "!")
    expect(panel.get_by_role("heading", name="Still writing?")).to_be_visible()
    expect(panel.locator(".chance strong")).to_have_text("4%")
    expect(panel.locator(".worth")).to_contain_text("padding earns nothing")
    assert "Nah" not in panel.locator("#view").inner_text()

    with scoring(panel, lambda draft: draft["minutes"] == 7):
        press(panel, "7 min")
    expect(panel.get_by_label("Planned length")).to_have_value("7 min read")

    panel.get_by_label("Planned length").select_option("As it stands")
    press(panel, "It’s done")
    expect(panel.locator(".verdict .tier")).to_have_text("Nah")


def test_a_draft_with_no_tier_still_shows_its_chance(tab, panel):
    alter_reports(panel, tier=None, probability=0.23)
    append(tab, ".graf--title", "!")
    expect(panel.locator(".chance strong")).to_have_text("23%")
    expect(panel.locator(".verdict .tier")).to_have_count(0)


def test_a_high_chance_that_length_earned_says_why_it_is_only_maybe(tab, panel):
    alter_reports(panel, tier="medium", percentile=88, wording_percentile=41)
    append(tab, ".graf--title", "!")
    expect(panel.locator(".verdict")).to_contain_text("Length earns much of this chance")


def test_the_chart_and_the_trend_follow_the_reports(tab, panel):
    show_verdict(panel, medium.TITLE)
    lifts = open_section(panel, "What the chance is made from")
    lift_of = {"title": 0.031, "subtitle": None, "images": 0, "body": 0}
    parts = [{"part": part, "lift": lift} for part, lift in lift_of.items()]
    explanation = {"parts": parts, "title_words": []}
    alter_reports(
        panel, tier="high", percentile=100, wording_percentile=92, explanation=explanation
    )

    append(tab, ".graf--title", "!")
    await_score(panel, f"{medium.TITLE}!")

    expect(panel.locator(".wording")).to_contain_text("92nd percentile for wording")
    expect(lifts.locator("tr")).to_have_text(["Title+3.1", "Subtitleunknown"])
    expect(lifts).to_contain_text("Only these and the placement count")
    expect(open_section(panel, "Trend as you edit")).to_contain_text(" to 100")
