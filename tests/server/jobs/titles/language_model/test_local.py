import socket

import pytest

from viral_or_nah.core.errors import InputError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """An address is judged as text: nothing is looked up, and nothing is connected to."""
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("The network was used."))


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("http://127.0.0.1:8080", (("127.0.0.1",), 8080, "")),
        ("127.0.0.1:8080/", (("127.0.0.1",), 8080, "")),
        ("http://LOCALHOST:11434/v1", (("127.0.0.1", "::1"), 11434, "")),
        ("http://[::1]:8080/llama/v1/chat/completions", (("::1",), 8080, "/llama")),
    ],
)
def test_loopback_is_accepted_as_people_write_it(url, place):
    model = LanguageModel.at("gemma3:4b", url)
    assert (model.addresses, model.port, model.root) == place


@pytest.mark.parametrize(
    "url",
    [
        "http://192.0.2.7:11434",
        "http://[2001:db8::1]:11434",
        "http://0.0.0.0:11434",
        "https://models.example/v1",
        "http://localhost.example:11434",
        "http://127.0.0.1.example",
        "http://127.0.0.1@models.example",
        "http://127.0.0.1:port",
        "http://[::1",
    ],
)
def test_any_other_address_is_refused(url):
    with pytest.raises(InputError, match="not an address on this machine"):
        LanguageModel.at("gemma3:4b", url)


@pytest.mark.parametrize("url", ["https://127.0.0.1", "http://me@127.0.0.1", "localhost/a b"])
def test_only_plain_http_is_spoken(url):
    with pytest.raises(InputError, match="plain http"):
        LanguageModel.at("gemma3:4b", url)


@pytest.mark.parametrize("name", ["gpt-oss:120b-cloud", "kimi-k2:cloud", "gpt-oss:20b:CLOUD "])
def test_a_cloud_model_is_refused_by_name(name):
    with pytest.raises(InputError, match="cloud models"):
        LanguageModel.at(name)


def test_a_local_model_may_have_cloud_in_its_name():
    assert LanguageModel.at("cloudberry:7b").name == "cloudberry:7b"
