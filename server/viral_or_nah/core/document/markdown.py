"""Turn Markdown, or plain text as people type and paste it, into HTML and blocks."""

import re

import pyromark

from viral_or_nah.core.document.blocks import find_blocks
from viral_or_nah.core.document.dialects import to_common_markdown
from viral_or_nah.core.document.html import parse_html
from viral_or_nah.core.document.line_breaks import keep_meant_breaks
from viral_or_nah.core.draft import Block

CREDIT = (
    r"(?:(?:[Cc]over |[Hh]eader )?(?:[Pp]hoto(?:graph)?|[Ii]mage|[Pp]icture|[Ii]llustration"
    r"|[Ss]creenshot)(?: (?:by|from|via|courtesy|credits?|source|(?:created|generated) \w+)\b|:)"
    r"|(?:Source|Credits?):)"
)
"""How the line that credits a picture starts."""

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_TASKLISTS
)
# Any other tag was typed as text, as in "List<String>". The second kind hides all that follows
# it unless it is closed.
_TAGS = re.compile(
    "a|abbr|aside|b|blockquote|br|center|cite|code|del|details|div|em|figcaption|figure|font|h[1-6]"
    "|hr|i|img|input|kbd|li|mark|ol|p|picture|pre|s|small|source|span|strong|sub|summary|sup"
    "|t(?:able|body|head|[dhr])|u|ul"
)
_ENDS = {"!--": "-->"} | {
    name: f"</{name}" for name in ("audio", "iframe", "script", "style", "svg", "video")
}
_TAG_START = re.compile(r"</?(!--|[a-zA-Z][a-zA-Z0-9]*+)")
# Markdown has no captions. Writers put a credit, or a line in italics, under the picture.
_INLINE = r"(?:[^<]|<(?!/?(?:p|em|img)\b))"
_CAPTIONED = re.compile(
    r"<p>((?:<a [^<>]*+>)?<img [^<>]*+>(?:</a>)?)(?:"
    rf"(?:<br />)?\s*+<em>({_INLINE}*+)</em>"
    rf"|</p>\n<p><em>({_INLINE}{{1,160}}+)(?<![.!?])</em>"
    rf"|(?:</p>\n<p>|(?:<br />)?\s*+)(?:<em>)?({CREDIT}{_INLINE}{{1,600}}+)(?:</em>)?"
    r")</p>"
)


def parse_blocks(markdown: str) -> tuple[Block, ...]:
    return tuple(find_blocks(parse_html(to_html(markdown)).body))


def to_html(markdown: str) -> str:
    """Not safe to show: the writer's own tags pass through."""
    text = markdown.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    text = text.replace("\u00a0", " ")  # copied from a web page, it would spoil a "# " or "- "
    text = keep_meant_breaks(to_common_markdown(text))
    html = pyromark.html(text, options=_OPTIONS)
    html = _escape_typed_tags(html) if "<" in text else html
    return _CAPTIONED.sub(r"<figure>\1<figcaption>\2\3\4</figcaption></figure>", html)


def _escape_typed_tags(html: str) -> str:
    last_ends = {name: html.rfind(end) for name, end in _ENDS.items()}

    def escape(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        is_markup = _TAGS.fullmatch(name) or last_ends.get(name, -1) >= tag.start()
        return tag[0] if is_markup else "&lt;" + tag[0][1:]

    return _TAG_START.sub(escape, html)
