"""A parsed page, and how to make its text say what a reader sees."""

import re
from contextlib import suppress
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.blocks import find_blocks
from viral_or_nah.core.document.html import parse_html
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.files import parse_json, reading
from viral_or_nah.inputs.rich_text.formulas import tex_of_html

_LAYOUT = re.compile(r"(?<=>)\r?\n\t*+|\r?\n\t*+(?=<)")
_LIST_MARKER = re.compile(
    r"<!(?:--)?\[if !supportLists\](?:--)?>((?:[^<]|<(?!!))*+)<!(?:--)?\[endif\](?:--)?>"
)

_FORMULA = (
    "math, .katex, mjx-container, .MathJax, .MathJax_CHTML, .MathJax_SVG, [type^='math/tex'], "
    ".mwe-math-element, .math:is(.inline, .display), .arithmatex"
)
_FORMULA_TWINS = ".MathJax_Preview, [class*=MathJax]:has(+ [type^='math/tex'])"
_HIDDEN = (
    "[hidden], dialog:not([open]), rp, rt, .screen-reader-text, .sr-only, .visually-hidden, "
    # Word's comments, deleted text, table of contents and paragraph marks, and Docs' tick boxes
    "[style*='mso-element:comment'], .MsoCommentReference, .msocomanchor, .msoDel, "
    "[class^=MsoToc], .EOP, img[aria-roledescription=checkbox]"
)
_HIDING = re.compile(
    r"(?<![\w-])(?:display\s*+:\s*+none|visibility\s*+:\s*+hidden|mso-hide:all)", re.IGNORECASE
)
_COMMENT = re.compile(r"/\*(?:[^*]|\*(?!/))*+(?:\*/)?|<!--")
_RULE = re.compile(r"(?<![^{}])([^{}]++)\{([^{}]*+)\}")
_CONDITIONAL = re.compile(r"@(?:[^@{};]++\{(?:[^{}@]++\{[^{}]*+\})++|[^@{}]*+)")
_NAME = re.compile(r"[.#][a-zA-Z_][\w-]*+", re.ASCII)
_SIMPLE_SELECTOR = re.compile(rf"(?:[a-z]++\d?)?({_NAME.pattern})", re.ASCII)
_MOST_SELECTORS = 200
_LINE_NUMBERS = (
    ".ln, .lnt, .blob-num, .hljs-ln-numbers, [class*=lineno], [class*=linenum i], "
    "[class*=line-num], [class*=gutter], pre [style*=user-select], pre .select-none"
)
# Where each kind of ornament is found, and all that its text may be.
_ORNAMENTS = {
    _LINE_NUMBERS: re.compile(r"[\d\s]++"),
    "a[href^='#']": re.compile(r"[\s#¶🔗↩↑\ufe0e\ufe0f]++"),  # to a heading, or back from a note
}
_RAISED = "sup, span[style*='vertical-align:super'], span[style*='vertical-align: super']"
_LOWERED = "sub, span[style*='vertical-align:sub'], span[style*='vertical-align: sub']"
_LEVEL_SIGNS = "0123456789+-−=()"
# Ordinals, marks and small print read as well on the line.
_READS_LEVEL = re.compile(r"st|nd|rd|th|TM|SM|\W*+|\[.*\]|.{9,}", re.DOTALL)


def parse_page(html: str) -> LexborHTMLParser:
    if "docs-internal-guid" in html:  # its spaces are all meant, so a line end is no space
        return parse_html(_LAYOUT.sub("", html))
    return parse_html(_LIST_MARKER.sub(r'<span style="mso-list:Ignore">\1</span>', html))


def text_of(node: LexborNode | None) -> str:
    return " ".join(word for block in find_blocks(node) for word in block.text.split())


def remove(page: LexborHTMLParser | LexborNode, selector: str) -> None:
    for node in _innermost_first(page, selector):
        node.decompose()


def keep_what_is_seen(page: LexborHTMLParser) -> None:
    """Each formula becomes one <tex> element, which is ours."""
    for widget in _innermost_first(page, ":is(div, span)[data-attrs]:empty"):
        with suppress(InputError), reading("a widget"):
            widget.inner_html = _content_of(widget)
    remove(page, _FORMULA_TWINS)
    for formula in page.css(f":is({_FORMULA}):not(:is({_FORMULA}) *)"):
        tex = parse_html(f"<tex>{escape(tex_of_html(formula).strip() or '…')}</tex>")
        formula.replace_with(tex.css("tex")[0])
    for node in page.css("[style*=none i], [style*=hid i]"):
        if _HIDING.search(node.attributes["style"] or ""):
            node.attrs["hidden"] = ""
    hidden = ", ".join([_HIDDEN, *_hidden_by_style_sheets(page)])
    remove(page, f"body :is({hidden}):not(:has(article, main, h1))")  # a script shows the story
    for selector, text in _ORNAMENTS.items():
        for node in _innermost_first(page, selector):
            if text.fullmatch(node.text()):
                node.decompose()
    _write_on_the_line(page, _RAISED, "^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
    _write_on_the_line(page, _LOWERED, "_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")


def _innermost_first(page: LexborHTMLParser | LexborNode, selector: str) -> list[LexborNode]:
    """Each node once, and before its parent, whose change would free it."""
    return page.css(f":is({selector})")[::-1]


def _content_of(element: LexborNode) -> str:
    """Substack leaves an element empty, and keeps what it shows in an attribute."""
    match parse_json(element.attributes["data-attrs"] or ""):
        case {"gallery": {"images": list(pictures)} as gallery}:
            alt, caption = (escape(gallery.get(name) or "") for name in ("alt", "caption"))
            images = "".join(
                f'<img src="{escape(p.get("src", ""))}" alt="{alt}">' for p in pictures
            )
            return f"<figure>{images}<figcaption>{caption}</figcaption></figure>"
        case {"persistentExpression": str(tex)}:
            return f"<tex>{escape(tex)}</tex>"
        case {"name": str(name)} if element.tag == "span":  # a mention
            return escape(name)
        case dict(embed) if (
            "embed" in (element.attributes.get("class") or "") and "gallery" not in embed
        ):
            return f'<embed src="{escape(embed.get("url") or "")}">'
    return ""


def _hidden_by_style_sheets(page: LexborHTMLParser) -> list[str]:
    """The classes and ids that a rule hides on every screen, and that no other rule shows."""
    sheets = _COMMENT.sub("", "".join(each.text() for each in page.css("style:not([media])")))
    shown = {
        name
        for selectors, rules in _RULE.findall(sheets)
        if not _HIDING.search(rules) and ("display" in rules or "visibility" in rules)
        for name in _NAME.findall(selectors)
    }
    hidden = (
        _SIMPLE_SELECTOR.fullmatch(selector.strip())
        for selectors, rules in _RULE.findall(_CONDITIONAL.sub("", sheets))
        if _HIDING.search(rules)
        for selector in selectors.split(",")
    )
    return [found[0] for found in hidden if found and found[1] not in shown][:_MOST_SELECTORS]


def _write_on_the_line(page: LexborHTMLParser, selector: str, mark: str, signs: str) -> None:
    """Plain text has raised and lowered digits. Anything else is marked as in "e^x"."""
    for node in _innermost_first(page, selector):
        holder = node.css_first("a") or node
        if not _READS_LEVEL.fullmatch(text := holder.text()):
            if text.strip(f"{_LEVEL_SIGNS}, "):
                holder.inner_html = escape(f"{mark}{text}" if text.isalnum() else f"{mark}({text})")
            else:
                holder.inner_html = text.translate(str.maketrans(_LEVEL_SIGNS, signs))
