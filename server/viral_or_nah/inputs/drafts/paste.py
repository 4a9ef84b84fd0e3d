"""What a clipboard holds, read by the same readers as a file."""

import re

from selectolax.lexbor import LexborHTMLParser

from viral_or_nah.core.document.blocks import find_blocks
from viral_or_nah.core.document.html import parse_html
from viral_or_nah.inputs.drafts.exports.medium import read_copied_from_medium
from viral_or_nah.inputs.drafts.markdown import looks_like_markdown, read_text, shorten_images
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.drafts.web_page import read_page, to_body
from viral_or_nah.inputs.rich_text.page import parse_page

_FORMATTING = (
    ":is(p, h1, h2, h3, h4, li, img, a[href], blockquote, b, strong, i, em, th):not(pre *)"
)
_LINE_END = re.compile(r"<br\b[^<>]*+>|</(?:div|p|tr)>", re.IGNORECASE)
# Typed into a word processor. A lone "#" further down may be a comment in a listing.
_TYPED_MARKDOWN = re.compile(
    r"\A(?:# |---\n\w++:)|^#{2,6} |!\[[^\[\]]*+\]\(|\]\(http", re.MULTILINE
)
_LONGEST_LABEL = 4  # words, such as "markdown Copy code"
# A chatbot hands over a whole story inside one of these.
_FENCED_STORY = re.compile(r"\s*+(`{3,}+)(?:markdown|md)\n(.*)\n\1\s*+", re.DOTALL)


def read_paste(text: str, html: str, is_fragment: bool = False) -> Manuscript:
    """A fragment goes into the middle of a story, so no title is taken from it."""
    page = parse_page(html)
    if _is_rich(page):
        if story := read_copied_from_medium(page, is_fragment):
            return story
        before, after = " " * text.startswith(" "), " " * text.endswith(" ")
        return Manuscript(body=before + to_body(page) + after) if is_fragment else read_page(page)
    if not text and (body := parse_html(_LINE_END.sub(r"\n\g<0>", html)).body):
        text = body.text()
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if is_fragment:
        return Manuscript(body=shorten_images(text), complete=looks_like_markdown(text))
    fenced = _FENCED_STORY.fullmatch(text)
    return read_text((fenced[2] if fenced else text).replace("\u00a0", " "))


def _is_rich(page: LexborHTMLParser) -> bool:
    """A code editor, a raw view and a code block give HTML too, but it only colours the text."""
    if not page.css_first(_FORMATTING):
        return False
    blocks = find_blocks(page.body)
    if any(block.type not in ("paragraph", "code") for block in blocks):
        return True
    prose, code = (
        "\n".join(each.text for each in blocks if each.type == kind)
        for kind in ("paragraph", "code")
    )
    is_labelled_code = len(prose.split()) <= _LONGEST_LABEL and looks_like_markdown(code)
    return not (is_labelled_code or _TYPED_MARKDOWN.search(prose))
