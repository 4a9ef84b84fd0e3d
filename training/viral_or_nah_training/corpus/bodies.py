"""Cut a scraped page's text down to the story."""

import re

from viral_or_nah.core.document.measurements import WORDS_A_MINUTE
from viral_or_nah.core.document.tokens import normalise

PARAGRAPH_BREAK = "\n\n"

_BYLINE = re.compile(
    r"(?:BlockedUnblock)?Follow(?:Following)?"
    r"[A-Z][a-z]{2} \d\d?(?:, \d{4})?(?: ?· \d+ min read)?"
    r"|Follow (?:.{0,80}? )?-- (?:\d+ )?(?:Listen )?Share"
)
_BYLINE_REACH = 1500
_FOOTER = re.compile(
    r"From a quick cheer to a standing ovation.*"
    r"|(?:Written by)+\s*$|\d[\d.]{0,5}K? claps?Written by.*",
    flags=re.DOTALL,
)
# Scrapers join paragraphs with nothing between them: "the end.The next", "A headingThe next".
_GLUE = re.compile(
    r"(?:(?<=[a-z)][.!?:])|(?<=[.!?][”)]))(?=[A-Z“][a-z ’]|“[A-Z])"
    r"|(?<=[a-z]{2})(?=(?:The|This|That|There|These|A|An|I|In|It|If|We|You|When|What|How|As|For"
    r"|To|So|Now|But|And|Here|Let|My|Our|One|Once|After|Photo)[ ’,])"
)
_FEWEST_WORDS = 20
# Reading time also counts images and code, which scrapers often miss, so allow a wide margin.
_PREVIEW_SHARE = 0.35


def _split_byline(text: str) -> tuple[str, str]:
    """What stands before "Follow" and its date or buttons, and the text after them."""
    byline = _BYLINE.search(text, endpos=_BYLINE_REACH)
    return (text[: byline.start()], text[byline.end() :]) if byline else ("", text)


def find_subtitle(text: str, title: str, writer: str) -> str | None:
    """What stands between the title and the byline, or None on a page laid out otherwise."""
    head, title, writer = map(normalise, (_split_byline(text)[0], title, writer))
    if not (title and writer and head.startswith(title) and head.endswith(writer)):
        return None
    between = head[len(title) : -len(writer)].strip()
    # Some pages repeat the title and writer in a toolbar, with the claps between them.
    return None if writer in between else between


def clean_body(text: str, title: str) -> str:
    """The story's paragraphs, with no byline, title or footer."""
    text = _FOOTER.sub("", _split_byline(text)[1]).strip().removeprefix("Member-only story")
    if "\n" not in text.strip():
        text = _GLUE.sub("\n", text)
    body = PARAGRAPH_BREAK.join(filter(None, map(normalise, text.splitlines())))
    rest = body.removeprefix(title)
    # A first sentence may open with the title's words, and carry on.
    return body if re.match(r"[,.']| ?[a-z]", rest) else rest.strip()


def is_preview(body: str, minutes: float) -> bool:
    """Whether the text is far too short for its reading time, as a paywall leaves it."""
    words = len(body.split())
    return words < _FEWEST_WORDS or words < _PREVIEW_SHARE * WORDS_A_MINUTE * (minutes - 0.5)
