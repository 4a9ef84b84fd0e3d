"""Typing while the server is busy: with other writers' drafts, and with two large uploads."""

import http.client
import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.drafts import Fields
from benchmarks.timing import ask, form_of, milliseconds, processes_of, resident_megabytes
from tests.server_fixtures import Server

_CLIENTS, _UPLOADS = 16, 2
_SECONDS_BETWEEN_EDITS = 0.3  # as often as the sidebar ever asks


def soak(server: Server, drafts: list[Fields], seconds: float) -> str:
    """An answer is right if it equals the one that the same draft got from the idle server."""
    expected = [(draft, server.ask("/v1/score", draft)) for draft in drafts]
    end = time.monotonic() + seconds

    def keep_asking(first: int) -> list[bool]:
        turns = itertools.islice(itertools.cycle(expected), first, None)
        return [
            server.ask("/v1/score", draft) == (200, report)
            for draft, (_, report) in itertools.takewhile(lambda _: time.monotonic() < end, turns)
        ]

    with ThreadPoolExecutor(_CLIENTS) as clients:
        results = clients.map(keep_asking, range(_CLIENTS))
        megabytes = []
        for _ in range(4):
            time.sleep(seconds / 4)
            megabytes.append(f"{resident_megabytes(server):.0f}")
        right = list(itertools.chain.from_iterable(results))
    return (
        f"{_CLIENTS} clients got {len(right):,} answers in {seconds:.0f} s, and "
        f"{right.count(False)} differed from the idle server's. "
        f"After each quarter of that time, the server held {', '.join(megabytes)} MB."
    )


def type_during_uploads(server: Server, export: bytes, edits: list[Fields]) -> str:
    start, busy = time.perf_counter(), _processor_seconds(server)
    with ThreadPoolExecutor(_UPLOADS) as senders:
        uploads = [senders.submit(_send(server, export).getresponse) for _ in range(_UPLOADS)]
        waits, megabytes = [], []
        for edit in itertools.cycle(edits):
            waits.append(milliseconds(ask, server, "/v1/score", edit))
            megabytes.append(resident_megabytes(server))
            if all(upload.done() for upload in uploads):
                break
            time.sleep(_SECONDS_BETWEEN_EDITS)
    if any(b'"near_tie"' not in upload.result().read() for upload in uploads):
        raise RuntimeError("An export was not ranked.")
    seconds, busy = time.perf_counter() - start, _processor_seconds(server) - busy
    return (
        f"{_UPLOADS} uploads of the large export took {seconds:.0f} s. Meanwhile {len(waits)} "
        f"live scores took a median of {median(waits):.0f} ms, and {max(waits):.0f} ms at most. "
        f"The server held up to {max(megabytes):.0f} MB. When the senders left early, it did "
        f"{_work_after_leaving(server, export, seconds) / busy:.0%} of that work afterwards."
    )


def _work_after_leaving(server: Server, export: bytes, upload_seconds: float) -> float:
    senders = [_send(server, export) for _ in range(_UPLOADS)]
    time.sleep(upload_seconds / 10)
    for sender in senders:
        sender.close()
    left = _processor_seconds(server)
    time.sleep(upload_seconds / 2)
    return _processor_seconds(server) - left


def _send(server: Server, export: bytes) -> http.client.HTTPConnection:
    sender = http.client.HTTPConnection("127.0.0.1", server.port, timeout=1800)
    sender.request("POST", "/v1/files", *form_of("export.zip", export))
    return sender


def _processor_seconds(server: Server) -> float:
    return sum(sum(member.cpu_times()[:2]) for member in processes_of(server))
