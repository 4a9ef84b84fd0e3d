"""A stand-in for Ollama or llama.cpp, on loopback, that answers as a test tells it to."""

import json
import select
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

WRITTEN = {
    "titles": ["The Beekeeper Who Learned to Sit Still", "Loving My Hives a Little Less"],
    "subtitles": ["Two anxious summers taught me to trust a colony to run itself."],
}


def streams(text, finish_reason="stop", field="content"):
    def answer(handler):
        handler.begin(200, "text/event-stream")
        pieces = [{"delta": {field: text[at : at + 20]}} for at in range(0, len(text), 20)]
        for choice in [*pieces, {"delta": {"content": ""}, "finish_reason": finish_reason}]:
            handler.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
        handler.wfile.write(b"data: [DONE]\n\n")

    return answer


def says(status, content, **headers):
    def answer(handler):
        handler.begin(status, "application/json", **headers)
        handler.wfile.write(json.dumps(content).encode())

    return answer


def stays_silent(handler):
    """Until its client hangs up."""
    handler.server.waiting.set()
    if select.select([handler.connection], [], [], 60)[0]:
        handler.server.hung_up.set()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, sent))
        with suppress(ConnectionError):
            (self.server.show if self.path == "/api/show" else self.server.chat)(self)

    def begin(self, status, kind, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.waiting, server.hung_up = [], Event(), Event()
        server.show, server.chat = says(404, {}), streams(json.dumps(WRITTEN))
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
