"""The app for a test: in this process (`client`), or as the real `von serve` (`server`)."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

VON = (sys.executable, "-m", "viral_or_nah")


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])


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
    from viral_or_nah.web.app import create_app

    return create_app(model).test_client()
