"""Take the scrapers' scars off titles and subtitles."""

import html
import re

from viral_or_nah.text import normalise

_MARKUP = re.compile(r"<(?:strong|em|a|span|code)\s[^>]*markup--[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_PAGE_SUFFIX = re.compile(r"(?: – [^–]+)? – Medium$| \| by .+ \| Medium$")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
_ELLIPSIS = "..."


def clean_line(text: str) -> str:
    """A title or subtitle as its writer typed it."""
    if _MARKUP.search(text):
        text = _TAG.sub("", text)
    return normalise(html.unescape(text) if ";" in text else text)


def clean_title(title: str, slug: str) -> str:
    """The title without what a web page's own title adds: writer, site, or the opening words."""
    title = _PAGE_SUFFIX.sub("", clean_line(title))
    for joint in (" – ", ". "):
        # The slug spells the real title, so it shows where that ends.
        for place in re.finditer(re.escape(joint), title) if slug else ():
            if title_key(title[: place.start()]) == title_key(slug):
                return title[: place.start()]
    return title


def split_ellipsis(subtitle: str) -> tuple[str, bool]:
    """A clean subtitle without the ellipsis that a card cut it off with, and whether it had one."""
    return subtitle.removesuffix(_ELLIPSIS).rstrip(), subtitle.endswith(_ELLIPSIS)


def title_key(title: str) -> str:
    """What stays the same however a source spelled the title."""
    return _NOT_ALPHANUMERIC.sub("", title.lower())
