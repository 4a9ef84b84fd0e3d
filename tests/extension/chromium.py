"""Chromium with the real extension, its real side panel, and no network but 127.0.0.1."""

from tests.extension import medium
from viral_or_nah.system.extension import source_folder

ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-extension-debugging",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-first-run",
    "--window-size=1280,1000",
]
DRAFT_URL = "https://medium.com/p/0123456789ab/edit"


def until(condition):
    """A script that waits for a condition, in places where Playwright cannot."""
    return f"""async () => {{
        for (const deadline = Date.now() + 30000; !({condition}); ) {{
            if (Date.now() > deadline) throw new Error("Waited 30 seconds in vain");
            await new Promise(resolve => setTimeout(resolve, 20));
        }}
    }}"""


class Chromium:
    def __init__(self, context):
        self.context = context
        self.errors = []
        self._keeps_window_open = context.pages[0]
        self._devtools = context.browser.new_browser_cdp_session()
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self.install()

    def install(self):
        """Loading it while it is loaded is what the Reload button does."""
        with self.context.expect_event("serviceworker") as started:
            loaded = self._devtools.send("Extensions.loadUnpacked", {"path": str(source_folder())})
        # Before then, the toolbar button does nothing.
        started.value.evaluate(until("globalThis.serviceWorker?.state === 'activated'"))
        self.id = loaded["id"]
        self._control = None

    def uninstall(self):
        self._devtools.send("Extensions.uninstall", {"id": self.id})

    def as_extension(self, script, argument=None):
        """Run a script with the extension's permissions, from a tab that does nothing else."""
        if not self._control:
            self._control = self.context.new_page()
            self._control.goto(f"chrome-extension://{self.id}/manifest.json")
        return self._control.evaluate(script, argument)

    def store(self, name, value, version=1):
        item = {name: {"version": version, "value": value}}
        self.as_extension("item => chrome.storage.local.set(item)", item)

    def stored(self):
        return self.as_extension("chrome.storage.local.get()")

    def open_tab(self, html, url=DRAFT_URL):
        tab = self.context.new_page()
        tab.route(url, lambda route: route.fulfill(body=html, headers=medium.HEADERS))
        tab.goto(url)
        return tab

    def open_check_page(self, url):
        page = self.context.new_page()
        page.goto(url)
        page.get_by_role("button", name="Try a sample").wait_for()
        return page

    def forget_site(self, origin):
        """Its pages are closed first, so that none writes anything back."""
        for page in self.context.pages:
            if page.url.startswith(origin):
                page.close()
        devtools = self.context.new_cdp_session(self._keeps_window_open)
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        devtools.detach()

    def choose_from_menu(self, tab, item, **click):
        """No program can press a native menu's item, so the toolbar button lends it a gesture."""
        relay = """async click => {
            await chrome.contextMenus.update(click.menuItemId, {}); // fails with no such item
            chrome.action.onClicked.addListener(function choose(tab) {
                chrome.action.onClicked.removeListener(choose);
                chrome.contextMenus.onClicked.dispatch(click, tab);
            });
        }"""
        self.worker().evaluate(relay, {"menuItemId": item, **click})
        self.press_toolbar_button(tab)

    def agree_to(self, origin):
        """Nor can it press Allow, but Chromium does not ask again for a site that it once had."""
        manager = self.context.new_page()
        manager.goto("chrome://extensions")
        grant = "([id, site]) => chrome.developerPrivate.addHostPermission(id, site)"
        manager.evaluate(grant, [self.id, f"{origin}/*"])
        manager.close()
        self.as_extension("site => chrome.permissions.remove({ origins: [site] })", f"{origin}/*")

    def press_toolbar_button(self, tab):
        tab.bring_to_front()
        targets = self._devtools.send("Target.getTargets", {"filter": [{"type": "tab"}]})
        target = next(each for each in targets["targetInfos"] if each["url"] == tab.url)
        action = {"id": self.id, "targetId": target["targetId"]}
        self._devtools.send("Extensions.triggerAction", action)

    def open_panel(self, tab):
        with self.context.expect_page() as opened:
            self.press_toolbar_button(tab)
        opened.value.get_by_role("button", name="Settings").wait_for()
        return opened.value

    def close_panel(self, panel):
        with panel.expect_event("close"):
            panel.evaluate("setTimeout(close)")

    def worker(self):
        workers = [each for each in self.context.service_workers if self.id in each.url]
        return workers[-1] if workers else self.context.wait_for_event("serviceworker")

    def stop_worker(self, tab):
        devtools = self.context.new_cdp_session(tab)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        workers = "await chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] })"
        self.as_extension(until(f"({workers}).length === 0"))

    def tidy(self):
        for page in self.context.pages:
            if "/panel/" in page.url:
                self.close_panel(page)
        for page in self.context.pages:
            if page not in (self._keeps_window_open, self._control):
                page.close()
        self.as_extension("chrome.storage.local.clear()")
        self.as_extension(
            """async () => {
                const { origins } = await chrome.permissions.getAll();
                const followed = origins.filter(site => site.endsWith('.test/*'));
                await chrome.permissions.remove({ origins: followed });
            }"""
        )
