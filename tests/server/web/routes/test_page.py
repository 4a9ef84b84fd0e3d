import mimetypes

import pytest


def test_the_check_page_is_at_the_root(client):
    with client.get("/") as response:
        assert response.mimetype == "text/html"
        assert "<title>Viral or Nah</title>" in response.text


def test_a_script_is_served_as_one_whatever_the_system_calls_it(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))

    with client.get("/assets/page/page.js") as response:
        assert (response.status_code, response.mimetype) == (200, "text/javascript")


@pytest.mark.parametrize(
    "name", ["missing.js", "manifest.json", "page", "../viral_or_nah_extension/background.js"]
)
def test_nothing_but_the_page_s_own_files_is_served(client, name):
    response = client.get(f"/assets/{name}")

    assert (response.status_code, response.json["error"]["code"]) == (404, "not_found")
