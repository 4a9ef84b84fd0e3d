import io

import pytest

from viral_or_nah.web.app import create_app

CHROME = "chrome-extension://" + "abcdefghijklmnop" * 2
FIREFOX = "moz-extension://0f8fad5b-d9cb-469f-a165-70867728950e"
DRAFT = {"title": "What the tide tables taught me about patience"}


@pytest.fixture(scope="module")
def client_without_model():
    """Any route that ran would fail, so a 403 shows that none did."""
    return create_app(None).test_client()


def refusal(response):
    return response.status_code, response.json["error"]["code"]


@pytest.mark.parametrize(
    "host", ["site.example", "127.0.0.1.site.example:8642", "localhost.example", "a.localhost", ""]
)
def test_a_rebound_host_name_is_refused(client_without_model, host):
    response = client_without_model.get("/v1/health", environ_overrides={"HTTP_HOST": host})
    assert refusal(response) == (403, "forbidden_host")


@pytest.mark.parametrize(
    "origin",
    [
        "https://site.example",
        "null",
        "http://localhost:3000",
        "https://localhost",
        f"{CHROME}.site.example",
        f"https://site.example/{CHROME}",
    ],
)
def test_a_website_is_refused_at_every_route(client_without_model, origin):
    routes = client_without_model.application.url_map.iter_rules()
    for path, method in {(route.rule, method) for route in routes for method in route.methods}:
        response = client_without_model.open(path, method=method, headers={"Origin": origin})
        assert response.status_code == 403
        assert "Access-Control-Allow-Origin" not in response.headers


def test_a_websites_form_upload_is_refused_unread(client_without_model):
    form = io.BytesIO(b"--edge\r\n")
    response = client_without_model.post(
        "/v1/files",
        input_stream=form,
        content_type="multipart/form-data; boundary=edge",
        headers={"Origin": "https://site.example"},
    )
    assert refusal(response) == (403, "forbidden_origin")
    assert form.tell() == 0


@pytest.mark.parametrize(
    ("path", "used_as", "status"),
    [("/", "document", 200), ("/", "iframe", 403), ("/v1/health", "script", 403)],
)
def test_a_website_may_only_link_to_the_check_page(client, path, used_as, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": used_as}
    assert client.get(path, headers=headers).status_code == status


@pytest.mark.parametrize("address", ["http://127.0.0.1:8642", "http://localhost:9000"])
def test_the_check_page_may_post(client, address):
    response = client.post("/v1/score", json=DRAFT, base_url=address, headers={"Origin": address})
    assert response.status_code == 200


@pytest.mark.parametrize("origin", [CHROME, FIREFOX])
def test_an_extension_without_host_permission_gets_through_by_cors(client, origin):
    headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = client.options("/v1/score", headers=headers | asks)
    assert preflight.headers["Access-Control-Allow-Headers"] == "content-type"
    for draft, status in [(DRAFT, 200), ({"title": 7}, 400)]:
        response = client.post("/v1/score", json=draft, headers=headers)
        assert response.status_code == status
        assert response.headers["Access-Control-Allow-Origin"] == origin


@pytest.mark.parametrize("path", ["/", "/v1/health", "/missing"])
def test_every_answer_has_a_strict_policy_and_is_not_cached(client, path):
    headers = client.get(path).headers
    policy = dict(rule.split(maxsplit=1) for rule in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["Cache-Control"] == "no-store"
    assert headers["X-Content-Type-Options"] == "nosniff"
