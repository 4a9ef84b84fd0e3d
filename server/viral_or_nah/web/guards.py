"""Keep websites out. Any page in the writer's browser can aim a request at 127.0.0.1."""

import re

from flask import Flask, Response, request
from flask_cors import CORS

from viral_or_nah.web.failures import error_response

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
# An unpacked extension's id depends on its folder, and Firefox draws one at random.
_EXTENSION_ORIGIN = re.compile(r"(chrome-extension://[a-p]{32}|moz-extension://[0-9a-f-]{36})\Z")

_SECURITY_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.before_request(_refuse_strangers)
    app.after_request(_add_security_headers)
    # flask-cors only decides who may read an answer; it would still run the view for a stranger.
    CORS(app, origins=[_EXTENSION_ORIGIN], methods=["GET", "POST"], always_send=False, max_age=7200)


def _refuse_strangers() -> Response | None:
    # A website can point its own name at 127.0.0.1 (DNS rebinding), but cannot hide that name.
    if not _OWN_HOST.fullmatch(request.headers.get("Host", "")):
        return error_response(403, "forbidden_host", "Address this server as 127.0.0.1.")
    if _sent_by_website():
        return error_response(403, "forbidden_origin", "Websites cannot use this server.")
    return None


def _sent_by_website() -> bool:
    if (origin := request.origin) is not None:
        return origin != f"http://{request.host}" and not _EXTENSION_ORIGIN.match(origin)
    # Images, scripts and links carry no Origin. Of those, only a link to the check page is let in.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    opens_page = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    return from_elsewhere and not opens_page


def _add_security_headers(response: Response) -> Response:
    response.headers.update(_SECURITY_HEADERS)
    return response
