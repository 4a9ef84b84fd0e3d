"""Clocks, memory readings, and requests that must succeed to count."""

import io
import time
from collections.abc import Callable, Iterable, Sequence

import psutil
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.server_fixtures import Server
from viral_or_nah.core.limits import MEGABYTE


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def resident_megabytes(server: Server) -> float:
    return sum(member.memory_info().rss for member in processes_of(server)) / MEGABYTE


def processes_of(server: Server) -> list[psutil.Process]:
    """With its children, since on Windows a command is a launcher that starts Python."""
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def ask(server: Server, path: str, body: object, headers: dict[str, str] | None = None) -> None:
    status, answer = server.ask(path, body, headers)
    if status != 200 or (isinstance(answer, dict) and answer.get("status", "scored") != "scored"):
        raise RuntimeError(f"A refusal would be quick, and no measure of {path}: {answer}")


def upload(server: Server, path: str, name: str, data: bytes) -> None:
    ask(server, path, *form_of(name, data))


def form_of(name: str, data: bytes) -> tuple[bytes, dict[str, str]]:
    boundary, body = encode_multipart({"files": FileStorage(io.BytesIO(data), name)})
    return body, {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["--:"] * len(header[1:])]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
