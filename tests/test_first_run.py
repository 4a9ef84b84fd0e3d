"""`von` as on a new machine: outside the checkout, with an empty home, an ASCII locale and no
network. CI runs this again for the built wheel and for run.py, by setting VON.
"""

import io
import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.server_fixtures import VON, running_server

TITLE = "Why the café by the harbour closes at high tide"
BODY = "We walked down early — the tide would not wait for any of us, and neither would the owner."

# Python runs this at start-up. It reports on standard error what a private server must not do.
WATCHER = """
import os, sys

def watch(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    to_disk = writes and not isinstance(arguments[0], int) and arguments[0] != os.devnull
    # On Windows, waitress wakes itself through a connection to its own socket.
    calls_out = event == "socket.connect" and arguments[1][0] != "127.0.0.1"
    looks_up = event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", "0.0.0.0")
    trains = event == "import" and arguments[0] in ("keras", "tensorflow")
    if to_disk or calls_out or looks_up or trains:
        print("Not allowed:", event, arguments[:2], file=sys.stderr)

sys.addaudithook(watch)
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def new_machine(tmp_path, home):
    (tmp_path / "sitecustomize.py").write_text(WATCHER, encoding="utf-8")
    environment = {
        **{name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(home)),
        **{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
        **{"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
    }
    return {"cwd": tmp_path, "env": environment}


def von(*arguments, **options):
    return subprocess.run([*VON, *arguments], capture_output=True, check=True, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach pytest too")
def test_the_server_answers_and_stops_leaving_no_trace(new_machine, home):
    # Left to themselves, waitress and Werkzeug would put this upload and its answer on disk.
    text = f"{TITLE}\n\n{BODY}\n\n{'~' * 900_000}".encode()
    boundary, upload = encode_multipart({"files": FileStorage(io.BytesIO(text), "tides.txt")})
    form = {"Content-Type": f"multipart/form-data; boundary={boundary}"}

    # A test run in the background inherits, and would pass on, a deaf ear to Ctrl-C.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with running_server(**new_machine, preexec_fn=heed_ctrl_c) as server:
        assert server.ask("/v1/score", {"title": TITLE, "body": BODY})[1]["status"] == "scored"
        assert server.ask("/v1/files", upload, form)[1]["entries"][0]["draft"]["title"] == TITLE
        assert b"Viral or Nah" in server.ask("/")[1]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=30) == 0
        assert server.process.stderr.read() == "Stopped.\n"
    assert not list(home.iterdir())


def test_a_file_is_scored(new_machine, tmp_path, home):
    (tmp_path / "tides.md").write_text(f"# {TITLE}\n\n{BODY}", encoding="utf-8")
    result = von("score", "tides.md", **new_machine)
    assert TITLE in result.stdout.decode("utf-8")
    assert b"%" in result.stdout
    assert result.stderr == b""
    assert not list(home.iterdir())


def test_the_extension_is_written(new_machine, tmp_path):
    von("extension", "--out", "sidebar", **new_machine)
    manifest = json.loads((tmp_path / "sidebar" / "manifest.json").read_bytes())
    assert (tmp_path / "sidebar" / manifest["side_panel"]["default_path"]).is_file()
