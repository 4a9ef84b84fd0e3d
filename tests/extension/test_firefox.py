"""The Firefox build in a real Firefox, in its real sidebar."""

import shutil
import socket
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from marionette_driver import Wait
from marionette_driver.addons import Addons
from marionette_driver.marionette import Marionette

from tests.extension import medium
from tests.extension.screen import MARKED
from viral_or_nah.system.extension import write_extension

DRAFT = medium.editor(blocks=[*medium.paragraphs(3), medium.paragraph("🍞 I thank TK for it.")])
FRAMED = "".join(f"<p>{text}</p>" for text in [*medium.SENTENCES, "We ate TK of them."])
OTHER_EDITOR = f"""<input name="title" value="Forty Trees">
    <iframe srcdoc="<body contenteditable=true>{FRAMED}"></iframe>"""

# No program can press Allow in Firefox's prompt.
ALLOW = """
const { ExtensionPermissions } = ChromeUtils.importESModule(
    "resource://gre/modules/ExtensionPermissions.sys.mjs");
const { extension } = WebExtensionPolicy.getByID("sidebar@viral-or-nah");
const access = { permissions: [], origins: ["https://blog.test/*"] };
return ExtensionPermissions.add(extension.id, access, extension);
"""

# Marionette has no handle for a sidebar, so this reaches its document as Marionette itself would.
IN_SIDEBAR = """
const [script] = arguments;
const panel = SidebarController.browser.contentDocument?.getElementById("webext-panels-browser");
const frame = panel?.browsingContext?.currentWindowGlobal;
if (!frame?.documentURI.spec.endsWith("panel.html")) return null;
return frame.getActor("MarionetteCommands").executeScript(script, [], { timeout: 30000 });
"""


class Editor(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        for name, value in medium.HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((OTHER_EDITOR if self.path == "/write" else DRAFT).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def medium_port(require, tmp_path):
    """Firefox's requests cannot be intercepted, so this server stands in for medium.com."""
    require(shutil.which("openssl"), "needs openssl on the PATH")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=medium.com -keyout key -out cert"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with ThreadingHTTPServer(("127.0.0.1", 0), Editor) as site:
        site.socket = tls.wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever, args=[0.02]).start()
        yield site.server_port
        site.shutdown()


@pytest.fixture
def firefox(require, medium_port, tmp_path):
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    require(executable, "needs Firefox on the PATH")
    preferences = {
        "network.dns.forceResolve": "127.0.0.1",  # Every name leads to the stand-in,
        "network.socket.forcePort": f"443={medium_port};80={medium_port}",  # so nothing gets out.
        "network.proxy.type": 0,
        "network.stricttransportsecurity.preloadlist": False,
    }
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    firefox = Marionette(
        bin=executable,
        port=port,
        headless=True,
        prefs=preferences,
        app_args=["--remote-allow-system-access"],
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        firefox.start_session({"acceptInsecureCerts": True})
        yield firefox
    finally:
        firefox.cleanup()


def test_the_sidebar_and_the_check_page_work(firefox, server, tmp_path):
    def in_sidebar(script):
        with firefox.using_context("chrome"):
            return firefox.execute_script(IN_SIDEBAR, [script], sandbox="system")

    def until(condition):
        return Wait(firefox, timeout=30).until(lambda _: condition())

    def await_score(title):
        shown = "return document.querySelector('#view:has([aria-busy=false]) h2')?.textContent"
        until(lambda: in_sidebar(shown) == title)

    Addons(firefox).install(str(write_extension("firefox", tmp_path / "extension")), temp=True)
    # The port is set before the sidebar opens, so that it never tries the default one.
    with firefox.using_context("chrome"):
        own_page = firefox.execute_script(
            "return WebExtensionPolicy.getByID('sidebar@viral-or-nah').getURL('icons/icon.svg')"
        )
    firefox.navigate(own_page)
    items = {"settings": {"port": server.port}, "site https://blog.test": {}}
    settings = {name: {"version": 1, "value": value} for name, value in items.items()}
    firefox.execute_script(
        "return browser.storage.local.set(arguments[0])", [settings], sandbox=None
    )
    firefox.navigate("https://medium.com/p/0123456789ab/edit")

    with firefox.using_context("chrome"):
        firefox.find_element("id", "unified-extensions-button").click()
        button = until(lambda: firefox.find_elements("id", "sidebar_viral-or-nah-BAP"))[0]
        until(button.is_displayed)
        button.click()
    await_score(medium.TITLE)

    firefox.execute_script("document.querySelector('.graf--title').append(' Again')")
    await_score(f"{medium.TITLE} Again")

    before = firefox.page_source
    in_sidebar("document.querySelector('.hints .actions button')?.click()")
    in_sidebar("[...document.querySelectorAll('mark')].find(m => m.textContent === 'TK').click()")
    until(lambda: firefox.execute_script(f"return {MARKED}", sandbox=None) == "TK")
    assert firefox.page_source == before

    with firefox.using_context("chrome"):
        firefox.execute_script(ALLOW, sandbox="system")
    firefox.navigate("https://blog.test/write")
    await_score("Forty Trees")
    underlined = "return [...(frames[0].CSS.highlights.get('viral-or-nah-ready') ?? [])].join()"
    until(lambda: firefox.execute_script(underlined, sandbox=None) == "TK")

    firefox.navigate(server.url)
    until(lambda: firefox.find_elements("css selector", ".toolbar button"))[0].click()
    until(lambda: firefox.find_elements("css selector", ".hint"))
    story = firefox.find_element("css selector", "textarea[aria-label=Story]")
    sample = story.get_property("value")
    story.send_keys(" It cost TK pounds.")
    until(lambda: firefox.find_elements("css selector", ".objection .advice"))[0].click()
    assert firefox.execute_script(f"return {MARKED}", sandbox=None) == "TK"
    firefox.refresh()
    kept = until(lambda: firefox.find_elements("css selector", "textarea[aria-label=Story]"))[0]
    assert kept.get_property("value") == f"{sample} It cost TK pounds."
