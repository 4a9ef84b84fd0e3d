"""An editor at the page's desk."""

import csv
import io

from playwright.sync_api import expect

from tests.extension import medium
from tests.extension.screen import await_score, press

BODY = "\n\n".join(medium.SENTENCES)
BREAD = "How I Learned to Bake Bread at Home"
SUNDAYS = "A Year of Sundays"
OVEN = "What My Oven Taught Me About Baking Bread"


def story(title, more=""):
    return f"# {title}\n\n{BODY}\n\n{more}"


FILES = {
    "bread.md": story(BREAD),
    "sundays.md": story(SUNDAYS),
    "oven.md": story(OVEN, "The flour cost [TK] a bag."),
}


def add_files(page, files):
    uploads = [
        {
            "name": name,
            "mimeType": "application/octet-stream",
            "buffer": content.encode() if isinstance(content, str) else content,
        }
        for name, content in files.items()
    ]
    label = "Add files…" if page.url.endswith("#desk") else "Open files…"
    with page.expect_response("**/v1/ranking"):
        page.get_by_label(label).set_input_files(uploads)


def rows(page):
    return page.get_by_role("table", name="Ranked stories").locator("tbody tr")


def row(page, text):
    return rows(page).filter(has_text=text)


def open_row(page, title):
    rows(page).get_by_role("button", name=title, exact=True).click()
    await_score(page, title)


def expect_agreement(page):
    """The selected row shows the chance that the report beside it shows. Returns that chance."""
    expect(page.locator(".report")).to_have_attribute("aria-busy", "false")
    chance = page.locator(".chance strong").inner_text()
    expect(page.locator("tr[aria-current] [data-key=Chance]")).to_contain_text(chance)
    return chance


def export(page, within):
    with page.expect_download() as download:
        press(page.locator(within), "Export CSV")
    return download.value.path().read_bytes()


def csv_rows(saved):
    return list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))


def stored(page):
    """The pile as the browser has saved it, once every change so far is through."""
    return page.evaluate(
        """() => new Promise(resolve => {
            indexedDB.open('viral-or-nah-desk').onsuccess = ({ target: { result: database } }) => {
                const all = database.transaction('items').objectStore('items').getAll();
                all.onsuccess = () => { database.close(); resolve(all.result); };
            };
        })"""
    )


def store(page, items):
    page.evaluate(
        """items => new Promise(resolve => {
            indexedDB.open('viral-or-nah-desk').onsuccess = ({ target: { result: database } }) => {
                const saving = database.transaction('items', 'readwrite');
                for (const item of items) saving.objectStore('items').put(item);
                saving.oncomplete = () => resolve(database.close());
            };
        })""",
        items,
    )
