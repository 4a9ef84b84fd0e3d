"""Findings underlined in the story box, and worked through from their cards."""

import textwrap

import pytest
from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_mark, await_score, field, hint, paste, press, scoring
from tests.extension.test_hints import MARK_IS_SEEN
from tests.extension.test_storage import BODY, write
from tests.extension.test_writing import select

ROUGH = f"{BODY}\n\nWe ate teh loaf in order to live. It was very flat, and we ate it at TK."
# The quote, group and replacement of each finding, in the order in which they are reported.
FINDINGS = [
    ("TK", "ready", None),
    ("teh", "proofreading", "the"),
    ("in order to", "editing", "to"),
    ("very flat", "editing", "flat"),
    ("ate it", "editing", "had it"),
    ("plate", "publishing", None),
]
UNDERLINED = """() => Object.fromEntries([...CSS.highlights]
    .filter(([name]) => name.startsWith('viral-or-nah-'))
    .map(([name, ranges]) => [name.slice(13), [...ranges].map(String)]))"""
ALL_MARKS = {
    "ready": ["TK"],
    "proofreading": ["teh"],
    "editing": ["in order to", "very flat", "ate it"],
    "publishing": ["plate"],
}


def finding(body, quote, group, replacement):
    """Its fingerprint changes with every edit, as a real one does with an edit to its sentence."""
    start = body.index(quote)
    return {
        **{"id": "wording", "group": group, "basis": "convention", "evidence": "Because."},
        **{
            "message": f"Look at “{quote}”.",
            "fingerprint": f"{quote} {len(body)}",
            "blocking": False,
        },
        **{"place": "body", "block": 0, "quote": quote, "context": None, "occurrence": 0},
        **{"span": [start, start + len(quote)], "replacement": replacement, "gain": None},
    }


@pytest.fixture
def rough(page):
    """The page with ROUGH in it. Its findings are ours, so that no change of rules moves them."""

    def report(route):
        body = route.request.post_data_json.get("body", "")
        hints = [finding(body, *each) for each in FINDINGS if each[0] in body]
        route.fulfill(json={**route.fetch().json(), "hints": hints})

    page.route("**/v1/score", report)
    with scoring(page, lambda draft: draft.get("body") == ROUGH):
        write(page, body=ROUGH)
    expect(page.locator(".stepper")).to_contain_text("5 to look at")
    yield page
    page.unroute_all(behavior="ignoreErrors")


def at_hand(page):
    return page.locator(".hint[aria-current] mark")


def test_every_finding_is_underlined_and_keeps_its_place_as_the_writer_types(rough):
    assert rough.evaluate(UNDERLINED) == ALL_MARKS
    rough.route("**/v1/score", lambda route: None)  # so only the page itself can move the marks

    for words, typed in [
        ("We ate", "Then we ate"),
        ("live", "stay alive"),
        ("very", "really very"),
    ]:
        select(rough, words)
        rough.keyboard.insert_text(typed)

    assert rough.evaluate(UNDERLINED) == ALL_MARKS
    press(rough, "Apply “the”")
    assert "Then we ate the loaf" in field(rough).input_value()


def test_one_switch_takes_the_marks_away_for_good(rough):
    rough.get_by_role("switch", name="Underline").click()
    assert rough.evaluate(UNDERLINED) == {}

    rough.reload()

    expect(rough.get_by_role("switch", name="Underline")).not_to_be_checked()
    assert rough.evaluate(UNDERLINED) == {}


def test_the_caret_brings_a_card_into_view_and_stays_in_the_text(rough):
    expect(rough.locator(".hint:visible")).to_have_count(4)

    for words, quote in [("e it", "ate it"), ("late", "plate"), ("eh", "teh")]:
        select(rough, words)
        expect(at_hand(rough)).to_have_text(quote)
        expect(at_hand(rough)).to_be_in_viewport()
        expect(field(rough)).to_be_focused()


def test_the_keyboard_alone_works_through_the_notes(rough):
    for key, place, quote in [
        ("F8", "1 of 5", "TK"),
        ("F8", "2 of 5", "teh"),
        ("Enter", "2 of 4", "in order to"),
        ("ArrowDown", "3 of 4", "very flat"),
        ("Enter", "3 of 3", "ate it"),
        ("Shift+F8", "2 of 3", "in order to"),
    ]:
        rough.keyboard.press(key)
        expect(rough.locator(".stepper")).to_contain_text(f"{place}. Look at “{quote}”")
        expect(at_hand(rough)).to_have_text(quote)

    expect(field(rough)).to_have_value(ROUGH.replace("teh", "the").replace("very flat", "flat"))
    rough.keyboard.press("ControlOrMeta+Z")
    expect(field(rough)).to_have_value(ROUGH.replace("teh", "the"))


def test_a_double_click_settles_one_note_and_next_may_be_pressed_twice(rough):
    rough.get_by_role("button", name="Next").dblclick()
    expect(at_hand(rough)).to_have_text("teh")

    rough.get_by_role("button", name="Apply this note").click(click_count=2, delay=150)
    expect(rough.locator(".stepper")).to_contain_text("2 of 4")
    hint(rough, "in order to").get_by_role("button", name="Dismiss").dblclick()

    expect(rough.get_by_role("button", name="Restore 1 dismissed")).to_be_visible()
    expect(field(rough)).to_have_value(ROUGH.replace("teh", "the"))


def test_settling_the_note_at_hand_shows_the_next_passage_and_a_click_lets_it_go(rough):
    press(rough, "Next")
    await_mark(rough, "TK")

    rough.locator(".hint[aria-current]").get_by_role("button", name="Dismiss").click()
    await_mark(rough, "teh")
    press(rough, "Apply this note")
    await_mark(rough, "in order to")

    field(rough).click(position={"x": 5, "y": 5})
    await_mark(rough, "")


def test_another_view_opens_at_its_top(rough):
    rough.set_viewport_size({"width": 1000, "height": 400})
    press(rough, "Previous")

    press(rough, "Settings")

    expect(rough.get_by_role("heading", name="Your usual claps")).to_be_in_viewport()


def test_a_keystroke_rewrites_one_paragraph_under_the_marks(rough):
    lines = rough.locator(".story-body-field [aria-hidden] > *")
    lines.evaluate_all("lines => lines.forEach(line => { line.isOld = true })")

    select(rough, "radiator")
    rough.keyboard.type("stove")

    fresh = lines.evaluate_all("all => all.flatMap(line => line.isOld ? [] : line.textContent)")
    assert fresh == [medium.SENTENCES[3].replace("radiator", "stove") + "\n"]
    assert rough.evaluate(UNDERLINED) == ALL_MARKS
    assert field(rough).evaluate("area => area.scrollHeight === area.clientHeight")


def test_a_double_click_overrules_one_stop(page):
    write(page, body=f"{BODY}\n\nIt cost TK pounds.\n\nIt weighs TK grams.\n\nIt took TK days.")
    expect(page.locator(".objection")).to_have_count(3)

    page.get_by_role("button", name="Overrule").first.dblclick()

    expect(page.get_by_role("button", name="Restore 1 overruled")).to_be_visible()


def test_publishing_notes_are_folded_away_and_the_basis_is_said_once(rough):
    expect(rough.get_by_text("Look at “plate”")).to_be_hidden()
    expect(rough.get_by_text("editorial practice").locator("visible=true")).to_have_count(1)

    rough.get_by_text("Publishing checklist").click()

    expect(rough.locator(".checklist")).to_contain_text("Look at “plate”")
    expect(rough.locator(".checklist")).to_contain_text("topics")


def test_on_a_narrow_screen_the_verdict_and_the_notes_stay_in_view(page):
    page.set_viewport_size({"width": 360, "height": 700})
    weeks = "\n\n".join(
        f"In week {n} we baked {n + 2} loaves for {n + 5} people." for n in range(40)
    )
    paste(page, f"# {medium.TITLE}\n\n{BODY}\n\n{weeks} We ate the the rest.")
    await_score(page, medium.TITLE)
    expect(page.locator(".chance")).to_be_in_viewport()
    assert page.locator(".writing-tools .actions").bounding_box()["height"] < 30

    page.get_by_role("button", name="Apply “the”").click()

    expect(field(page)).to_have_value(f"{BODY}\n\n{weeks} We ate the rest.")
    assert page.evaluate(MARK_IS_SEEN)
    expect(page.locator(".hints")).to_be_in_viewport()


def test_one_of_my_words_is_silenced_in_every_draft_until_it_is_taken_back(page):
    write(page, body=f"{BODY}\n\nWe recieve the flour.")
    hint(page, "recieve").get_by_role("button", name="Add to my words").click()
    expect(hint(page, "recieve")).to_have_count(0)

    press(page, "Clear")
    page.reload()
    with scoring(page, lambda draft: "Recieve" in draft.get("body", "")):
        write(page, "Forty Trees", f"{BODY}\n\nRecieve the trees.")
    await_score(page, "Forty Trees")
    expect(hint(page, "Recieve")).to_have_count(0)

    press(page, "Settings")
    press(page, "Remove recieve")
    press(page, "Score")
    expect(hint(page, "Recieve")).to_have_count(1)


def test_apply_reaches_across_emphasis_and_a_line_break(page):
    wrapped = textwrap.fill(" ".join(medium.SENTENCES), 72)
    last_word = wrapped.split("\n")[0].split()[-1]
    doubled = wrapped.replace("\n", f"\n{last_word} ", 1)
    write(page, body=f"{doubled}\n\nWe ate **of** of the loaf.")

    for count in (2, 1):
        expect(hint(page, "typed twice")).to_have_count(count)
        hint(page, "typed twice").get_by_role("button", name="Apply").first.click()

    mended = wrapped.replace("\n", " ", 1)
    expect(field(page)).to_have_value(f"{mended}\n\nWe ate **of** the loaf.")


# The source with its span in braces, the quote, the replacement, and the source afterwards.
MENDS = [
    ("I {would **of} gone**.", "would of", "would have", "I would **have gone**."),
    ("See {the **the} cat**.", "the the", "the", "See **the cat**."),
    ("See *{the* *the}* cat.", "the the", "the", "See *the* cat."),
    (
        "See {the [the}](http://a.test/x_y) cat.",
        "the the",
        "the",
        "See [the](http://a.test/x_y) cat.",
    ),
    ("> See {the\n> the} cat.", "the the", "the", "> See the cat."),
    ("**We ran {in order** to} live.", "in order to", "to", "**We ran** to live."),
    ("Ran _{in order_ to} live.", "in order to", "to", "Ran to live."),
    ("Ran {in **order to} live**.", "in order to", "to", "Ran **to live**."),
    (
        "Sad {due to **the fact that} it** fell.",
        "due to the fact that",
        "as",
        "Sad **as it** fell.",
    ),
    (
        "{Due to [the fact](http://a.test) that} it",
        "Due to the fact that",
        "As",
        "[As](http://a.test) it",
    ),
    (
        "**So {a large** number of *big} ones*",
        "a large number of big",
        "many",
        "**So many** *ones*",
    ),
    ("It is **{very}** flat.", "very", "", "It is flat."),
    ("It is **{very} flat**.", "very", "", "It is **flat**."),
    ("It is [{very}](http://a.test) flat.", "very", "", "It is flat."),
    ("A {big **[cat}](http://a.test)**.", "big cat", "cat", "A **[cat](http://a.test)**."),
    ("It is flat {really}.", "really", "", "It is flat."),
    ("🍞 {its}\u00a0flat", "its", "it’s", "🍞 it’s\u00a0flat"),
    ("A {cat} sat.", "dog", "fox", None),
]


def test_apply_leaves_markdown_well_formed(page):
    results = page.evaluate(
        """async cases => {
            const { mended } = await import('/assets/writing/mend.js');
            return cases.map(([source, quote, replacement]) => {
                const span = [source.indexOf('{'), source.indexOf('}') - 1];
                return mended(source.replace(/[{}]/g, ''), span, quote, replacement)?.text ?? null;
            });
        }""",
        MENDS,
    )

    assert results == [expected for *_, expected in MENDS]
