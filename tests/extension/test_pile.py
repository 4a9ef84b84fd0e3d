"""What lies on the desk lasts, in the browser."""

import re

from playwright.sync_api import expect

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
    row,
    rows,
    store,
    stored,
    story,
)
from tests.extension.screen import alter_reports, await_score, press, scoring


def test_the_pile_outlasts_a_reload_and_its_files_and_clears_with_undo(page, tmp_path):
    on_disk = tmp_path / "kitchen.md"
    on_disk.write_text(story("A Very Small Kitchen"), encoding="utf-8")
    page.get_by_label("Open files…").set_input_files(on_disk)
    await_score(page, "A Very Small Kitchen")
    on_disk.unlink()
    add_files(page, FILES)
    press(page, f"Remove {SUNDAYS}")
    open_row(page, OVEN)
    page.get_by_role("button", name="Overrule").click()
    assert len(stored(page)) == 3

    page.reload()

    expect(rows(page)).to_have_count(3)
    expect(row(page, OVEN).locator(".ready")).to_be_visible()
    page.get_by_label("Placement of all").select_option("In a publication")
    open_row(page, "A Very Small Kitchen")
    expect_agreement(page)
    press(page, "Clear the desk")
    expect(page.get_by_text("Nothing on the desk")).to_be_visible()
    assert stored(page) == []
    press(page, "Undo")
    expect(row(page, OVEN).locator(".ready")).to_be_visible()
    assert len(stored(page)) == 3


def test_a_file_added_again_keeps_its_row_and_a_mended_one_replaces_its_failure(page):
    add_files(page, {"bread.md": story(BREAD), "more.jsonl": "{"})
    page.get_by_label("Planned length").select_option("7 min read")

    add_files(page, {"bread.md": story(BREAD), "more.jsonl": f'{{"title": "{SUNDAYS}"}}'})

    expect(rows(page)).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)
    open_row(page, BREAD)
    expect(page.get_by_label("Planned length")).to_have_value("7 min read")


def test_a_revised_file_takes_its_earlier_versions_row_until_that_is_undone(page):
    add_files(page, {"oven.md": FILES["oven.md"]})
    press(page, "Add to shortlist")
    page.get_by_label("Planned length").select_option("7 min read")

    add_files(page, {"oven.md": story(OVEN, "The flour cost two pounds a bag.")})

    expect(page.get_by_text("Replaced the earlier version of oven.md.")).to_be_visible()
    expect(rows(page)).to_have_count(1)
    expect(rows(page).locator(".facts")).to_contain_text(re.compile("Ready.*Revised.*Shortlisted"))
    expect(page.locator("#preview")).to_contain_text("cost two pounds")
    expect(page.get_by_label("Planned length")).to_have_value("7 min read")
    press(page, "Undo")
    expect(rows(page)).to_contain_text("Not ready")
    expect(page.locator("#preview")).to_contain_text("cost [TK]")


def test_rows_that_an_earlier_release_kept_are_ranked_by_their_chance(page):
    add_files(page, FILES)
    earlier = stored(page)
    for item in earlier:
        del item["titleGuessed"], item["titleChoices"], item["report"]["draft_probability"]
        item["report"]["probability"] = 0.3 if item["source"] == "sundays.md" else 0.2
    page.route("**/v1/score", lambda route: route.abort())
    store(page, earlier)

    page.reload()

    expect(rows(page).locator(".story-title")).to_have_text([SUNDAYS, BREAD, OVEN])
    assert csv_rows(export(page, ".desk"))[0]["draft_probability"] == "0.3"


def test_removing_the_open_story_opens_the_next(page):
    add_files(page, FILES)
    expect(rows(page).last).to_contain_text(OVEN)
    _, second, third = rows(page).locator(".story-title").all_inner_texts()
    open_row(page, second)

    press(page, f"Remove {second}")

    await_score(page, third)
    expect(page.get_by_text(f"Removed “{second}”.")).to_be_visible()


def test_a_shortlisted_story_comes_back_as_it_was_left(page):
    add_files(page, {"oven.md": FILES["oven.md"]})
    press(page, "Add to shortlist")
    page.get_by_role("button", name="Overrule").click()
    press(page, "Clear the desk")

    add_files(page, {"oven.md": FILES["oven.md"]})

    expect(row(page, "Shortlisted").locator(".ready")).to_be_visible()


def test_two_tabs_share_one_pile(page):
    add_files(page, {"bread.md": FILES["bread.md"]})
    other = page.context.new_page()
    other.goto(page.url)

    add_files(other, {"oven.md": FILES["oven.md"]})
    other.get_by_role("button", name="Overrule").click()
    expect(row(page, OVEN).locator(".ready")).to_be_visible()
    press(page, f"Remove {BREAD}")

    expect(rows(other).locator(".story-title")).to_have_text([OVEN])


def test_rows_are_scored_again_when_the_model_has_changed(page):
    add_files(page, FILES)
    assert len(stored(page)) == 3
    alter_reports(page, probability=0.77)

    page.reload()

    expect(rows(page).locator("[data-key=Chance]")).to_contain_text(["77%"] * 3)


def test_rows_of_an_earlier_model_are_never_ranked_with_new_ones(page):
    add_files(page, FILES)
    page.route(
        "**/v1/ranking",
        lambda route: route.fulfill(json=route.fetch().json() | {"scorer": "another"}),
    )

    with scoring(page, lambda draft: draft["title"] == OVEN):
        press(page, f"Remove {BREAD}")

    expect(page.locator("tr[aria-busy=false]")).to_have_count(2)
    assert [item["scorer"] for item in stored(page)] == ["another"] * 2


def test_with_storage_full_the_desk_works_and_says_that_it_will_not_last(page, server):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1})
    try:
        add_files(page, FILES)
        expect(page.get_by_role("alert")).to_contain_text("until this tab closes")
        expect(rows(page)).to_have_count(3)
    finally:
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url})


def test_a_newer_releases_pile_is_left_whole(page):
    add_files(page, FILES)
    before = stored(page)
    page.evaluate(
        """() => new Promise(resolve => {
            const opening = indexedDB.open('viral-or-nah-desk', 2);
            opening.onsuccess = () => resolve(opening.result.close());
        })"""
    )
    page.reload()

    add_files(page, {"a.md": story("A Very Small Kitchen")})

    expect(page.get_by_role("alert")).to_contain_text("a newer Viral or Nah")
    assert stored(page) == before
