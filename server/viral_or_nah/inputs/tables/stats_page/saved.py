"""A saved stats page as the text that copying would give, but with its exact figures and links."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import quote

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import parse_html

_UNSEEN = "script, style, svg, noscript, template, .sortableTable-value, .sortableTable-extraNumber"


def as_copied(html: str) -> str:
    page = parse_html(html.replace("<!-- -->", ""))  # React's mark between two parts of a text
    rows = page.css("tr:not(:has(tr))") or page.css("body")
    return re.sub(r"\n(In|Published in)\n", r"\n\1 ", "\n".join(map(_row, rows)))


def _row(row: LexborNode) -> str:
    details = list(_hidden_details(row))
    for node in reversed(row.css(_UNSEEN)):
        node.decompose()
    lines = [line for node in row.traverse(include_text=True) if (line := _text(node))]
    return "\n".join(lines[:1] + details + lines[1:])


def _hidden_details(row: LexborNode) -> Iterator[str]:
    # Until 2023, a row began with its time of publication, to sort by.
    stamp = row.css_first(".sortableTable-rowTitle > .sortableTable-value")
    if stamp and re.fullmatch(r"1[0-9]{12}", stamp.text()):
        yield datetime.fromtimestamp(int(stamp.text()) / 1000, UTC).date().isoformat()
    if link := row.css_first("td a[href]"):
        path = (link.attributes["href"] or "").partition("?")[0].rstrip("/")
        yield f"https://medium.com/p/{quote(path.rpartition('/')[2][-100:])}"


def _text(node: LexborNode) -> str:
    """A reading time, and the exact form of a rounded figure, are kept in `title`."""
    if node.tag == "span" and node.attributes.get("class") == "readingTime":
        return node.attributes.get("title") or ""
    text = re.sub(r"[ \t\n]+", " ", node.text_content or "").strip()
    exact = (node.parent.attributes.get("title") or "") if text and node.parent else ""
    return exact if exact.replace(",", "").isdecimal() else text
