"""A story as HTML that is safe to show, and that Medium's editor takes from the clipboard."""

import re
from html import escape
from itertools import pairwise, zip_longest

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.html import EMBEDS, HEADINGS, NOT_STORY, check_depth, parse_html
from viral_or_nah.core.document.markdown import to_html
from viral_or_nah.core.record import Record
from viral_or_nah.inputs.rich_text.page import remove_hidden

_KEPT = {"b", "code", "del", "em", "figcaption", "figure", "i", "p", "strong", "sub", "sup"}
_WEB_ADDRESS = re.compile("https?://", re.IGNORECASE)
_WHOLE = r"(?:pre|figure|blockquote|h\d)"
_BLOCK = re.compile(rf"</?p>|(<{_WHOLE}>.*?</{_WHOLE}>)", re.S)
_ODD_LISTS = "ol[start], :is(li, blockquote) :is(ol, ul), :is(ol, ul):has(pre, img, blockquote)"
# Markdown leaves asterisks around bold that crosses paragraphs, or ends in a stop before a word.
# Given tags, the HTML parser carries them across. What stands in code or in a tag is passed over.
_MARKUP = r"<code.*?(?:</code>|\Z)|<[^<>]*>"
_BOLD_LEFT = re.compile(
    rf"{_MARKUP}|(?<![\w*])\*\*(?=[\w“‘(])((?:{_MARKUP}|(?!\*\*).)++)"
    r"(?:(?<=[.,:;!?”’)])\*\*|(?<=\S)\*\*(?!\w))",
    re.S,
)


class RichText(Record):
    html: str
    missing_images: int
    """Pictures with no web address cannot travel. A line in square brackets keeps the place."""
    tables: int
    """Medium has none, so each row became a paragraph, with its columns' names."""
    left_out: tuple[str, ...]
    """The comments, which is how a kicker and a byline are kept out of the score."""


def to_rich_text(title: str, subtitle: str, body: str) -> RichText:
    page = parse_html("<body>" + _BOLD_LEFT.sub(_embolden, to_html(body)))
    remove_hidden(page)
    writer = _Writer(page)
    story = writer.write(page.body, depth=0) if page.body else ""
    # Medium takes a small heading for the subtitle if it comes straight after the title.
    headline = {"h1": title.strip(), "h4": subtitle.strip()}
    story = story if headline["h4"] else re.sub(r"\A\s*<h4>(.*?)</h4>", r"<h2>\1</h2>", story)
    head = "".join(f"<{tag}>{escape(text)}</{tag}>\n" for tag, text in headline.items() if text)
    return RichText(
        html=head + story,
        missing_images=writer.missing_images,
        tables=len(page.css("table")),
        left_out=tuple(filter(None, writer.comments)),
    )


def _embolden(found: re.Match[str]) -> str:
    return f"<strong>{found[1]}</strong>" if found[1] else found[0]


class _Writer:
    """It writes every tag anew, so nothing that it does not know can pass."""

    def __init__(self, page: LexborHTMLParser) -> None:
        self.missing_images = 0
        self.comments: list[str] = []
        self._large = "h1" if len(page.css("h1")) > 1 else "h2"
        # Medium starts every list at 1, so the parts of an interrupted one are numbered in text.
        begun = [one for one, then in pairwise(page.css("ol:not(li *)")) if "start" in then.attrs]
        self._as_text = {each.mem_id for each in [*begun, *page.css(_ODD_LISTS)]}

    def write(self, node: LexborNode, depth: int) -> str:
        check_depth(depth)
        tag = node.tag or ""
        if tag == "-text":
            return escape(node.text_content or "", quote=False)
        if tag == "-comment":
            self.comments.append((node.comment_content or "").strip())
        if tag in NOT_STORY or tag.startswith("-"):
            return ""
        if tag in ("br", "hr"):
            return f"<{tag}>"
        attributes = node.attributes
        address = escape(attributes.get("href") or attributes.get("src") or "")
        is_web = _WEB_ADDRESS.match(address)
        if tag == "img":
            return self._image(address, escape(attributes.get("alt") or ""))
        if tag in EMBEDS:  # on a line of its own, Medium can make an address into an embed again
            return f'<p><a href="{address}">{address}</a></p>' if is_web else ""
        if tag in ("ol", "ul"):
            return self._list(node, [self.write(item, depth + 1) for item in node.iter()])
        if tag == "table":
            rows = node.css("tr:not(tr *)")
            cells = [[self.write(cell, depth + 1) for cell in row.iter()] for row in rows]
            return _table(cells.pop(0) if cells[1:] and node.css_first("th") else [], cells)
        inner = ""
        for child in node.iter(include_text=True):
            inner += self.write(child, depth + 1)
        if tag == "a" and (is_web or address.startswith("mailto:")):
            return f'<a href="{address}">{inner}</a>'
        if tag in HEADINGS:  # Medium has two sizes, and h1 to h3 all arrive as the large one
            return f"<h2>{inner}</h2>" if tag <= self._large else f"<h4>{inner}</h4>"
        if tag == "pre":  # an empty line would split the listing
            return "<pre>" + re.sub("\n(?=\n)", "\n ", inner) + "</pre>"
        if tag in ("blockquote", "div"):
            return _each_as("p" if tag == "div" else tag, inner)
        return f"<{tag}>{inner}</{tag}>" if tag in _KEPT and inner.strip() else inner

    def _list(self, node: LexborNode, items: list[str]) -> str:
        """In Medium an item is one paragraph, and holds no list, picture or listing."""
        if node.mem_id not in self._as_text:
            lines = "".join(f"<li>{'<br>'.join(_pieces(item))}</li>" for item in items)
            return f"<{node.tag}>{lines}</{node.tag}>"
        start = (node.attributes.get("start") or "")[:9]
        text = ""
        for number, item in enumerate(items, int(start) if start.isdecimal() else 1):
            marker = f"{number}. " if node.tag == "ol" else "• "
            text += _each_as("p", marker + item.strip().removeprefix("<p>"))
        return text

    def _image(self, address: str, alt: str) -> str:
        if _WEB_ADDRESS.match(address):
            return f'<img src="{address}" alt="{alt}">'
        self.missing_images += 1
        return f"[Image: {alt}]" if alt else "[Image]"


def _pieces(html: str) -> list[str]:
    """What each paragraph holds, and the other blocks whole."""
    return [piece.strip() for piece in _BLOCK.split(html) if piece and piece.strip()]


def _each_as(tag: str, html: str) -> str:
    return "".join(one if _BLOCK.match(one) else f"<{tag}>{one}</{tag}>" for one in _pieces(html))


def _table(names: list[str], rows: list[list[str]]) -> str:
    labels = [name and f"<strong>{name}:</strong> " for name in names]
    named = (zip_longest(labels, row, fillvalue="") for row in rows)
    lines = ("<br>".join(label + cell for label, cell in row if cell) for row in named)
    return "".join(f"<p>{line}</p>" for line in lines if line)
