"""Typing in a long draft stays cheap, and idling costs nothing."""

import time

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import append, await_score, drafts_sent, scoring

# Longer than the pause after which the reader would act, if it were going to.
LINGER = "new Promise(resolve => setTimeout(resolve, 900))"
COUNT_READS = """
    globalThis.reads = 0;
    for (const { prototype } of [Document, Element])
        for (const name of ['querySelector', 'querySelectorAll']) {
            const real = prototype[name];
            prototype[name] = function (selector) { reads += 1; return real.call(this, selector) };
        }
"""


def count_reads(chromium, tab):
    """Returns a function that tells how often the content script has searched the page."""
    devtools = chromium.context.new_cdp_session(tab)
    worlds = []
    devtools.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    devtools.send("Runtime.enable")
    world = next(each["id"] for each in worlds if chromium.id in each["origin"])

    def evaluate(expression):
        answer = devtools.send("Runtime.evaluate", {"expression": expression, "contextId": world})
        return answer["result"].get("value")

    evaluate(COUNT_READS)
    return lambda: evaluate("reads")


def test_fast_typing_in_ten_thousand_words_sends_few_requests(chromium):
    tab = chromium.open_tab(medium.editor(blocks=medium.paragraphs(220)))
    panel = chromium.open_panel(tab)
    await_score(panel, medium.TITLE)
    drafts = drafts_sent(panel)
    typed = " And that is how a small kitchen came to feed the whole building."

    started = time.monotonic()
    with scoring(panel, lambda draft: draft["blocks"][-1]["text"].endswith(typed)):
        append(tab, ".graf--p", typed)
        seconds = time.monotonic() - started

    assert sum(len(block["text"].split()) for block in drafts[-1]["blocks"]) > 10_000
    # One for each pause that a busy machine could have put between two keys, and one at the end.
    assert len(drafts) <= seconds / 0.3 + 1


def test_a_late_answer_never_replaces_a_newer_one(tab, panel):
    # This answer is held in the panel itself, where aborting the request can no longer stop it.
    panel.evaluate(
        """() => {
            const real = fetch;
            globalThis.fetch = async (url, options) => {
                if (!options.body?.includes('Slowly"')) return real(url, options);
                const report = await (await real(url, options)).json();
                await new Promise(resolve => { globalThis.release = resolve });
                return Response.json({ ...report, words: 987654 });
            };
        }"""
    )
    append(tab, ".graf--title", " Slowly")
    panel.wait_for_function("() => 'release' in globalThis")
    expect(panel.locator(".report")).to_have_attribute("aria-busy", "true")
    append(tab, ".graf--title", " Then Fast")
    await_score(panel, f"{medium.TITLE} Slowly Then Fast")

    panel.evaluate("() => { release(); return new Promise(resolve => setTimeout(resolve, 200)) }")

    assert "987,654" not in panel.locator(".story").inner_text()


def test_nothing_reads_the_page_while_the_draft_is_idle_or_the_panel_is_closed(
    chromium, tab, panel
):
    reads = count_reads(chromium, tab)
    drafts = drafts_sent(panel)
    tab.locator(".graf--p").first.evaluate("p => p.classList.add('is-selected')")
    tab.locator(".js-metabarMessage").evaluate("status => status.append(' Saved')")
    tab.evaluate(LINGER)
    assert (reads(), drafts) == (0, [])

    append(tab, ".graf--title", " Again")
    await_score(panel, f"{medium.TITLE} Again")
    assert reads() > 0

    chromium.close_panel(panel)
    tab.evaluate(LINGER)
    before = reads()
    append(tab, ".graf--title", " Unseen")
    tab.evaluate(LINGER)
    assert reads() == before
