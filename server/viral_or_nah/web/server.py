"""Run the app under waitress, on loopback, with no request or answer ever written to disk."""

import ctypes
import errno
import gc
import logging
import os
import platform
import socket
import sys

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_UPLOAD_BYTES
from viral_or_nah.web.failures import error_response, request_too_large
from viral_or_nah.web.lanes import Lanes

_M_ARENA_MAX = -8


def listen(port: int) -> socket.socket:
    """Take the port ourselves: on Windows, waitress would share one that is in use."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. Viral or Nah may be running already, at "
                f"http://127.0.0.1:{port}; if not, choose another port with --port."
            ) from None
        reason = os.strerror(error.errno or 0)
        raise InputError(
            f"Cannot use port {port} ({reason}); choose another with --port."
        ) from None


def serve_forever(app: Flask, listener: socket.socket) -> None:
    """Returns on Ctrl-C."""
    if platform.libc_ver()[0] == "glibc":
        # It would give each thread a heap of its own, and seldom take any of them back.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    sys.setswitchinterval(0.0005)  # or a network that has finished waits 5 ms to go on
    gc.freeze()  # or a keystroke could wait while all that was imported is searched for garbage
    create_waitress(app, listener).run()


def create_waitress(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is no fault.
    lanes = Lanes(app)
    server = create_server(
        lanes,
        sockets=[listener],
        ident="viral-or-nah",
        threads=0,  # The lanes have their own.
        channel_request_lookahead=1,  # Else waitress stops reading, and misses a sender's leaving.
        recv_bytes=256 * 1024,  # Each read may have to wait for the interpreter's lock.
        max_request_body_size=MAX_UPLOAD_BYTES + 1,
        # Past these sizes, waitress moves a request or an answer to a temporary file.
        inbuf_overflow=sys.maxsize,
        outbuf_overflow=sys.maxsize,
    )
    server.channel_class = _Channel
    server.task_dispatcher = lanes
    return server


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Waitress refuses some requests before the app sees them, and would do so in plain text."""

    def execute(self) -> None:
        error = self.request.error
        if error.code == 413:
            response = request_too_large(MAX_UPLOAD_BYTES)
        else:
            response = error_response(error.code, "invalid_http", error.body)
        self.status = response.status
        self.response_headers.append(("Content-Type", response.content_type))
        self.set_close_on_finish()
        self.content_length = response.content_length
        self.write(response.get_data())


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask
