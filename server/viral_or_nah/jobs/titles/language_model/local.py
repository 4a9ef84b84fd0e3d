"""Which model to ask, and where. One that would take the draft off this machine cannot be made."""

import ipaddress
import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from viral_or_nah.core.errors import InputError

OLLAMA_URL = "http://127.0.0.1:11434"

_CLOUD_TAG = re.compile(r":cloud\b|-cloud(?::latest)?$", re.IGNORECASE)
_ROUTE = re.compile(r"(?:/v1(?:/chat/completions)?)?/*$")


@dataclass(frozen=True)
class LanguageModel:
    name: str
    url: str
    addresses: tuple[str, ...]
    """To try in turn. They are numeric, so that no resolver or hosts file has a say."""
    port: int
    root: str
    """The path under which the server's routes stand."""

    @classmethod
    def at(cls, name: str, url: str = OLLAMA_URL) -> Self:
        if not (name := name.strip()):
            raise InputError("The language model's name is blank.")
        if _CLOUD_TAG.search(name):
            raise InputError(runs_in_the_cloud(name))
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            port, addresses = parts.port or 80, _loopback(parts.hostname or "")
        except ValueError:
            raise InputError(
                f"{url} is not an address on this machine, and drafts never leave it. "
                f"Use 127.0.0.1, [::1] or localhost, as in {OLLAMA_URL}."
            ) from None
        is_plain = re.fullmatch(r"[\w/.-]*", parts.path, re.ASCII) and "@" not in parts.netloc
        if parts.scheme != "http" or parts.query or not is_plain:
            raise InputError(f"Give a plain http address, such as {OLLAMA_URL}, not {url}.")
        return cls(name, url, addresses, port, _ROUTE.sub("", parts.path, count=1))


def runs_in_the_cloud(name: str) -> str:
    return (
        f"{name} is one of Ollama's cloud models, which would send the draft off this machine. "
        "Choose a model that runs here."
    )


def _loopback(host: str) -> tuple[str, ...]:
    if host == "localhost":
        return "127.0.0.1", "::1"
    if not ipaddress.ip_address(host).is_loopback:
        raise ValueError(host)
    return (host,)
