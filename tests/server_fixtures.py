"""The app for a test: in this process (`client`), or as the real `von serve` (`server`)."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass

import pytest

from viral_or_nah.web.app import create_app

# CI names another `von` here, to test an installed wheel.
VON = [os.environ["VON"]] if "VON" in os.environ else [sys.executable, "-m", "viral_or_nah"]


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    def ask(self, path, body=None, headers=None):
        """GET, or POST a body of bytes or JSON. Returns the status and the decoded answer."""
        method = "GET" if body is None else "POST"
        body = json.dumps(body) if isinstance(body, dict) else body
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            headers = {"Content-Type": "application/json", **(headers or {})}
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()


@contextmanager
def running_server(*options, von=VON, **popen_options):
    """`von serve` on a free port, unless the options name one. Its log is `process.stderr`."""
    command = [*von, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, encoding="utf-8", **popen_options
    ) as process:
        try:
            yield Server(_await_address(process.stderr), process)
        finally:
            process.kill()


def _await_address(log):
    lines = []
    for line in log:
        if ready := re.search(r"ready at (\S+)", line):
            return ready[1]
        lines.append(line)
    raise RuntimeError(f"von serve did not start:\n{''.join(lines)}")


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running


@pytest.fixture(scope="session")
def client(model):
    return create_app(model).test_client()
