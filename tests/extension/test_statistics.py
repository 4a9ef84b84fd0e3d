"""A writer's statistics: pasted, chosen or dropped, then diagnosed, kept and forgotten."""

from io import BytesIO

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import field, paste, press, scoring
from tests.sample_files import exported, make_zip

WEAK = "WALKING IN THE RAIN ALL DAY"
STORIES = [(WEAK, 900, 90), *((f"Notes from walk {n}", 880 + n, 500 + n) for n in range(7))]
PAGE = "Story\tPresentations\tViews\tReads\n" + "\n".join(
    f"{title}\n4 min read · Mar {day}, 2025 · View story\n9K\t{views}\t{reads}"
    for day, (title, views, reads) in enumerate(STORIES, 1)
)
TABLE = "title,presentations,views,reads,claps\n" + "\n".join(
    f"{title},9000,{views},{reads},{reads // 2}" for title, views, reads in STORIES
)
POST = f"""<h3 class="graf graf--title">{WEAK}</h3><p class="graf">In this article, I will talk
    about walking. We set out after breakfast, and
    the rain did not stop until we were home again, with wet boots and a good story to tell.</p>"""
FILES = {"stats.csv": TABLE.encode(), "export.zip": make_zip({"posts/a.html": exported(POST)})}


def choose(page, name, content=None):
    file = {"name": name, "mimeType": "", "buffer": content or FILES[name]}
    page.get_by_label("Choose statistics…").locator("visible=true").set_input_files(file)


def open_statistics(page):
    page.get_by_role("link", name="Statistics", exact=True).click()


def weak_story(page):
    return page.get_by_role("region", name="Where your stories lost readers").locator(".card")


def expect_joined(page):
    expect(page.get_by_text("1 of 8 rows matched")).to_be_visible()


def test_a_paste_is_shown_as_understood_then_diagnosed_and_kept(page):
    open_statistics(page)
    paste(page, PAGE, into="Your stats page")
    understood = page.get_by_role("region", name="What was understood")
    expect(understood.get_by_role("row", name=WEAK)).to_contain_text("9,00090090")
    page.reload()
    expect(understood).to_contain_text("Found 8 stories")
    expect(weak_story(page)).to_have_count(0)

    press(page, "Use these")
    expect(weak_story(page)).to_contain_text(f"{WEAK}90 reads from 900 views")
    page.route("**/v1/history", lambda route: route.abort())
    page.reload()

    expect(weak_story(page)).to_have_count(1)
    expect(page.get_by_text("Work on the opening")).to_be_visible()
    expect(page.locator(".funnel circle.weak")).to_have_count(1)
    expect(page.get_by_text("too few stories to say what has worked")).to_be_visible()


def test_what_cannot_be_read_says_why_and_loses_nothing(page):
    open_statistics(page)
    paste(page, "Dear diary", into="Your stats page")
    expect(page.get_by_role("alert")).to_contain_text("No column is named")
    expect(field(page, "Your stats page")).to_have_value("Dear diary")
    choose(page, "stats.csv")
    expect(weak_story(page)).to_have_count(1)

    choose(page, "bad.csv", b"title,claps\nTea,lots")

    expect(page.get_by_role("alert")).to_contain_text('row 2: "lots"')
    expect(weak_story(page)).to_have_count(1)


def test_the_export_may_come_before_its_table(page):
    open_statistics(page)
    choose(page, "export.zip")
    expect(page.get_by_text("Now add your statistics").last).to_be_attached()
    choose(page, "stats.csv")
    expect_joined(page)


def test_the_export_may_come_after_its_table_and_a_reload(page):
    open_statistics(page)
    choose(page, "stats.csv")
    expect(weak_story(page)).to_have_count(1)
    page.reload()
    choose(page, "export.zip")
    expect_joined(page)


@pytest.mark.parametrize("where", ["page", "panel"])
def test_a_table_and_the_export_dropped_on_settings_are_joined(request, where):
    page = request.getfixturevalue(where)
    press(page, "Settings")
    dropped = page.evaluate_handle(
        """files => {
            const dropped = new DataTransfer();
            for (const [name, bytes] of files) {
                dropped.items.add(new File([Uint8Array.from(bytes)], name));
            }
            return dropped;
        }""",
        [[name, list(content)] for name, content in FILES.items()],
    )

    page.get_by_text("Hints switched off").dispatch_event("drop", {"dataTransfer": dropped})

    if where == "panel":
        page.get_by_text("See what they say").click()
    expect_joined(page)


def test_statistics_set_usual_claps_which_outlast_an_empty_save_and_can_be_forgotten(page):
    press(page, "Settings")
    choose(page, "stats.csv")
    usual = page.get_by_text("You usually get 251 claps")
    expect(usual).to_be_visible()
    press(page, "Save")
    with scoring(page, lambda draft: draft["usual_claps"] == 251):
        press(page, "Try a sample")
    press(page, "Settings")

    press(page, "Forget that")

    expect(usual).to_have_count(0)
    expect(page.get_by_text("Too few to tell")).to_have_count(0)
    open_statistics(page)
    expect(field(page, "Your stats page")).to_be_visible()
    expect(page.locator(".plot")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".plot")).to_have_count(2)


def test_the_unpacked_export_joins_the_table_and_its_private_pages_are_not_sent(page, tmp_path):
    files = {
        "README.html": "Welcome",
        "sessions/sessions-0001.html": "My addresses",
        "posts/2024-03-31_Walking-0123456789ab.html": exported(POST),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    open_statistics(page)
    choose(page, "stats.csv")
    expect(weak_story(page)).to_have_count(1)
    page.evaluate(
        """() => {
            const { append } = FormData.prototype;
            globalThis.sent = [];
            FormData.prototype.append = function (...field) {
                if (field[2]) sent.push(field[2]);
                append.apply(this, field);
            };
        }"""
    )

    page.get_by_label("Choose a folder…").locator("visible=true").set_input_files(tmp_path)

    expect_joined(page)
    assert page.evaluate("sent") == ["stats.csv", "2024-03-31_Walking-0123456789ab.html"]


def test_a_column_is_corrected_and_a_correction_that_cannot_be_read_changes_nothing(page):
    open_statistics(page)
    choose(page, "kudos.csv", b"Story,Likes,Kudos\nTea,3,40")
    expect(page.get_by_text("“Likes” as claps. Not used: “Kudos”.")).to_be_visible()
    page.get_by_text("Correct a column").click()

    page.get_by_label("Kudos").select_option("claps")
    expect(page.get_by_text("Your usual claps are 40")).to_be_visible()
    page.get_by_role("combobox", name="Story").select_option("claps")

    expect(page.get_by_role("alert")).to_contain_text('"Tea" is not a number')
    expect(page.get_by_role("combobox", name="Story")).to_have_value("title")
    page.reload()
    choose(page, "later.csv", b"Story,Likes,Kudos\nTea,3,55")
    expect(page.get_by_text("Your usual claps are 55")).to_be_visible()


STATS_URL = "https://medium.com/me/stats"


@pytest.mark.parametrize("is_wide", [True, False], ids=["wide", "narrow"])
def test_the_sidebar_reads_the_stats_page_and_adds_to_it_on_scrolling(chromium, is_wide):
    rows = [medium.stats_row(n, *story, is_wide) for n, story in enumerate(STORIES)]
    tab = chromium.open_tab(medium.stats_page(rows[:3], is_wide), STATS_URL)
    panel = chromium.open_panel(tab)
    requests = []
    tab.on("request", lambda request: requests.append(request.url))

    press(panel, "Read my statistics")
    expect(panel.get_by_text("Read 3 stories.")).to_be_visible()
    tab.locator("#list").evaluate("(list, html) => { list.innerHTML = html }", "".join(rows[2:]))

    expect(panel.get_by_text("Read 8 stories.")).to_be_visible()
    expect(weak_story(panel)).to_contain_text(f"{WEAK}90 reads from 900 views")
    assert [url for url in requests if not url.startswith("chrome-extension:")] == []


def test_the_real_stats_page_gives_the_same_stories_read_or_copied(chromium, page, shared):
    html = (shared / "samples" / "statistics" / "stats-page-2026.html").read_text(encoding="utf-8")
    tab = chromium.context.new_page()  # with its styles, which decide what a copy holds
    tab.route(STATS_URL, lambda route: route.fulfill(body=html, content_type="text/html"))
    tab.goto(STATS_URL)
    tab.keyboard.press("ControlOrMeta+A")
    tab.keyboard.press("ControlOrMeta+C")
    panel = chromium.open_panel(tab)

    press(panel, "Read my statistics")
    expect(panel.locator(".past-stories tbody tr")).to_have_count(20)
    read = panel.locator(".past-stories tbody tr").all_text_contents()
    page.bring_to_front()
    open_statistics(page)
    field(page, "Your stats page").press("ControlOrMeta+V")

    expect(page.locator(".past-stories tbody tr")).to_have_text(read)


def test_statistics_that_a_reading_replaced_can_be_kept_instead(chromium):
    page = medium.stats_page([medium.stats_row(0, *STORIES[0], is_wide=True)], is_wide=True)
    panel = chromium.open_panel(chromium.open_tab(page, STATS_URL))
    press(panel, "Settings")
    choose(panel, "stats.csv")
    expect(panel.get_by_text("8 stories, added")).to_be_visible()
    press(panel, "Score")
    press(panel, "Read my statistics")
    expect(panel.get_by_text("1 story, added")).to_be_visible()

    press(panel, "Keep those instead")

    expect(panel.get_by_text("8 stories, added")).to_be_visible()


def test_a_review_with_the_old_click_step_opens_and_can_be_made_again(chromium, client, tab):
    stats = TABLE.replace(f"{WEAK},9000,900,90,45", f"{WEAK},9000,150,90,45").encode()
    history = client.post("/v1/history", data={"files": (BytesIO(stats), "stats.csv")}).json
    del history["columns"]
    history["stories"][0] |= {"weak_step": "click", "advice": "People saw it and passed."}
    chromium.store("statistics", {"history": history, "added": "2026-12-01T09:00:00Z"})
    panel = chromium.open_panel(tab)
    press(panel, "Settings")
    panel.get_by_text("See what they say").click()
    expect(panel.get_by_text("People saw it and passed.")).to_be_visible()

    press(panel, "Review them again")

    expect(panel.get_by_text("It got few views for how often")).to_be_visible()
