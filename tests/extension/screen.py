"""What a user does and sees, the same in the sidebar and on the check page."""

from playwright.sync_api import expect

MARKED = "[...(CSS.highlights.get('viral-or-nah') ?? [])].map(String).join()"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def await_score(page, title):
    expect(page.locator(".story .story-title")).to_have_text(title)
    expect(page.locator(".report")).to_have_attribute("aria-busy", "false")


def show_verdict(page, title):
    """Wait for the score, past "Still writing?" if the model in use makes the page ask it."""
    await_score(page, title)
    if page.locator(".unfinished").count():
        press(page, "It’s done")
    expect(page.locator(".verdict")).to_be_visible()


def expect_report(page, report):
    shown = page.locator(".chance strong").inner_text()
    assert abs(int(shown.strip("<%")) - 100 * report["probability"]) <= 0.6


def scoring(page, matches=lambda draft: True):
    """A context that waits for the page to send a draft; its value is the request."""
    return page.expect_request(
        lambda request: request.url.endswith("/v1/score") and matches(request.post_data_json)
    )


def drafts_sent(page):
    """A list that grows with every draft that the page sends."""
    drafts = []

    def note(request):
        if request.url.endswith("/v1/score"):
            drafts.append(request.post_data_json)

    page.on("request", note)
    return drafts


def alter_reports(page, **fields):
    """Change the real server's answers, to reach a state whatever the model in use thinks."""

    def alter(route):
        route.fulfill(json={**route.fetch().json(), **fields})

    page.route("**/v1/score", alter)


def hint(page, text):
    more = page.get_by_role("button", name="more").filter(has_text="Show")
    if more.count():
        more.click()
    page.locator("details:has(> div > .checklist)").evaluate_all(
        "lists => lists.forEach(list => { list.open = true })"
    )
    return page.locator(".hint").filter(has_text=text)


def await_mark(page, text):
    page.wait_for_function(f"text => {MARKED} === text", arg=text)


def await_underlined(page, group, texts, following=0):
    """Wait until these are the group's marks, each with some of the characters that follow it."""
    marked = """[...(CSS.highlights.get(`viral-or-nah-${group}`) ?? [])].map(range =>
        range + (range.endContainer?.data ?? '').substr(range.endOffset, following)).sort()"""
    page.wait_for_function(
        f"([group, texts, following]) => JSON.stringify({marked}) === JSON.stringify(texts)",
        arg=[group, sorted(texts), following],
    )


def append(tab, selector, text):
    """Type at the end of an element."""
    tab.locator(selector).last.evaluate(
        """element => {
            element.closest('[contenteditable]').focus();
            getSelection().selectAllChildren(element);
            getSelection().collapseToEnd();
        }"""
    )
    tab.keyboard.type(text)


def field(page, name="Story"):
    return page.get_by_role("textbox", name=name, exact=True)


def expect_story(page, title, body, subtitle=""):
    for name, text in [("Title", title), ("Subtitle", subtitle), ("Story", body)]:
        expect(field(page, name)).to_have_value(text)


def paste(page, text, html=None, into="Story"):
    """With the real clipboard and keys, over whatever is selected in the field."""
    field(page, into).focus()
    page.evaluate(
        """([text, html]) => addEventListener('copy', event => {
            event.clipboardData.setData('text/plain', text);
            if (html) event.clipboardData.setData('text/html', html);
            event.preventDefault();
        }, { once: true })""",
        [text, html],
    )
    page.keyboard.press("ControlOrMeta+C")
    page.keyboard.press("ControlOrMeta+V")


def paste_over(page, text, html=None):
    field(page).select_text()
    paste(page, text, html)


def add_alternative(page, title):
    press(page, "Titles")
    page.get_by_label("Another title").fill(title)
    page.keyboard.press("Enter")
    expect_alternative(page, title)


def expect_alternative(page, title):
    press(page, "Titles")
    expect(page.get_by_role("button", name=f"Remove {title}")).to_be_visible()
    press(page, "Score")
