"""One request to the model's server, which can be given up at any moment.

It uses `http.client`, which knows nothing of proxies and follows no redirect.
"""

import json
import socket
import time
from collections.abc import Generator
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from queue import Empty, SimpleQueue
from threading import Thread

from viral_or_nah.jobs.titles.language_model.local import LanguageModel

PATIENCE_SECONDS = 120
_PULSE_SECONDS = 0.2
_CONNECT_SECONDS = 3
_MOST_BYTES = 2_000_000


class NoAnswerError(Exception):
    """Why the model gave nothing, as the writer is told."""


class RefusedError(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        self.status, self.body = status, body


def post(model: LanguageModel, path: str, content: object, deadline: float) -> Generator[bytes]:
    """The answer's lines, and an empty one for each moment of silence. Closing this hangs up."""
    line = _connect(model)
    arrivals: SimpleQueue[bytes | Exception | None] = SimpleQueue()
    Thread(target=_exchange, args=(model, line, path, content, arrivals), daemon=True).start()
    try:
        while time.monotonic() < deadline:
            try:
                arrival = arrivals.get(timeout=_PULSE_SECONDS)
            except Empty:
                arrival = b""
            if arrival is None:
                return
            if isinstance(arrival, Exception):
                raise arrival
            yield arrival
        raise NoAnswerError(
            f"{model.name} did not finish in {PATIENCE_SECONDS} seconds. If it was still loading, "
            "try again; if not, a smaller model will be quicker."
        )
    finally:
        # Both servers stop writing when their client has gone.
        with suppress(OSError), line:
            line.shutdown(socket.SHUT_RDWR)


def _connect(model: LanguageModel) -> socket.socket:
    for address in model.addresses:
        with suppress(OSError):
            line = socket.create_connection((address, model.port), _CONNECT_SECONDS)
            line.settimeout(None)
            return line
    raise NoAnswerError(
        f"Nothing answers at {model.url}. Start Ollama or llama.cpp, and try again."
    )


def _exchange(
    model: LanguageModel,
    line: socket.socket,
    path: str,
    content: object,
    arrivals: SimpleQueue[bytes | Exception | None],
) -> None:
    connection = HTTPConnection(model.addresses[0], model.port)
    try:
        connection.sock = line.dup()
        headers = {"Content-Type": "application/json"}
        connection.request("POST", model.root + path, json.dumps(content).encode(), headers)
        with connection.getresponse() as response:
            if response.status != 200:
                raise RefusedError(response.status, response.read(_MOST_BYTES))
            allowance = _MOST_BYTES
            while allowance and (text := response.readline(allowance)):
                allowance -= len(text)
                arrivals.put(text)
        arrivals.put(None)
    except RefusedError as refusal:
        arrivals.put(refusal)
    except (OSError, HTTPException):
        arrivals.put(NoAnswerError(f"The server at {model.url} broke off. Its log may say why."))
    finally:
        connection.close()
