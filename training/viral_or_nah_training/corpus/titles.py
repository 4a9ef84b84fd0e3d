"""Take the scrapers' scars off titles and subtitles."""

import html
import re
from itertools import pairwise

from viral_or_nah.core.document.tokens import normalise

_MARKUP = re.compile(r"<(?:strong|em|a|span|code)\s[^>]*markup--[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_PAGE_SUFFIX = re.compile(r"(?: – [^–]+)? – Medium$| \| by .+ \| Medium$")
_WORD = re.compile(r"[A-Za-z0-9]{4,}")
_ENDINGS = ("s", "t", "m", "d", "re", "ve", "ll")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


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


def restore_dashes(title: str, slug: str) -> str:
    """Part the words that a lost dash left joined, such as "SparkHow", as the slug does."""
    words = slug.split("-")
    # The slug parts "Gilder's" too.
    cuts = {left + right: len(left) for left, right in pairwise(words) if right not in _ENDINGS}

    def part(word: re.Match[str]) -> str:
        joined = word[0].lower()
        cut = None if joined in words else cuts.get(joined)
        return f"{word[0][:cut]} — {word[0][cut:]}" if cut else word[0]

    return _WORD.sub(part, title)


def title_key(title: str) -> str:
    """What stays the same however a source spelled the title."""
    return _NOT_ALPHANUMERIC.sub("", title.lower())
