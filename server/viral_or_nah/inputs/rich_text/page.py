"""A parsed page, and how to make its text say what a reader sees."""

import re
from contextlib import suppress
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from viral_or_nah.core.document.blocks import find_blocks
from viral_or_nah.core.document.html import HIDING, LEVEL_SIGNS, RAISED_SIGNS, parse_html
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.files import parse_json, reading
from viral_or_nah.inputs.rich_text.formulas import tex_of_html

_LAYOUT = re.compile(r"(?<=>)\r?\n\t*+|\r?\n\t*+(?=<)")
_LIST_MARKER = re.compile(
    r"<!(?:--)?\[if !supportLists\](?:--)?>((?:[^<]|<(?!!))*+)<!(?:--)?\[endif\](?:--)?>"
)

_FORMULA = (
    "math, .katex, mjx-container, .MathJax, .MathJax_CHTML, .MathJax_SVG, [type^='math/tex'], "
    ".mwe-math-element, .math:is(.inline, .display), .arithmatex, img.latex"
)
_FORMULA_TWINS = ".MathJax_Preview, [class*=MathJax]:has(+ [type^='math/tex'])"
_HIDDEN = (
    "[hidden], dialog:not([open]), rp, rt, .screen-reader-text, .sr-only, .visually-hidden, "
    "[class=hidden], [class=is-hidden], [class=d-none], [role=tooltip], del:has(+ ins), "
    # Word's and Docs' comments, deleted text, tables of contents, paragraph marks and tick boxes
    "a[href^='#cmnt'], div:has(> p:first-child > a[href^='#cmnt_ref']), "
    "[style*='mso-element:comment'], .MsoCommentReference, .msocomanchor, .msoDel, "
    "[class^=MsoToc], .EOP, img[aria-roledescription=checkbox]"
)
# These hide only an element's own words: a wrapper may fade in, or give its children a size.
_FADING = re.compile(
    r"(?!.*(?:trans[fi]|anim|background)).*;(?:color:transparent|(?:left|text-indent):-\d{4}"
    r"|(?:opacity|font-size|max-height):0(?![.\d]))"
)
_RULE = re.compile(r"(?<![^{}])([^{}@]++)\{([^{}]*+)\}")
_COMMENT = re.compile(r"/\*(?:[^*]|\*(?!/))*+(?:\*/)?|<!--|@(?:import|charset)[^;]*+;")
_CONDITIONAL = re.compile(r"@(?!media screen ?\{)[^@{};]++\{(?:[^{}@]++\{[^{}]*+\})++")
_PLAIN_SELECTOR = re.compile(r"""(?:[\w.#\[\]="'-]++[ >]*+){1,2}""")
_MOST_SELECTORS = 200
_LINE_NUMBERS = (
    ".ln, .lnt, .blob-num, .hljs-ln-numbers, [class*=lineno], [class*=linenum i], "
    "[class*=line-num], [class*=gutter], pre [style*=user-select], pre .select-none, "
    "td:first-child:has(+ td pre)"
)
# Where each kind of ornament is found, and all that its text may be.
_ORNAMENTS = {
    _LINE_NUMBERS: re.compile(r"[\d\s]++"),
    "a[href^='#']": re.compile(r"[\s#¶🔗↩↑\ufe0e\ufe0f]++"),  # to a heading, or back from a note
}
_RAISED = "sup, span[style*='vertical-align:super'], span[style*='vertical-align: super']"
_LOWERED = "sub, span[style*='vertical-align:sub'], span[style*='vertical-align: sub']"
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
    _apply_style_sheets(page)
    _write_on_the_line(page, _RAISED, "^", RAISED_SIGNS)
    _write_on_the_line(page, _LOWERED, "_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
    remove(page, _FORMULA_TWINS)
    for formula in page.css(f":is({_FORMULA}):not(:is({_FORMULA}) *)"):
        tex = parse_html(f"<tex>{escape(tex_of_html(formula).strip() or '…')}</tex>")
        formula.replace_with(tex.css("tex")[0])
    remove_hidden(page)
    for selector, text in _ORNAMENTS.items():
        for node in _innermost_first(page, selector):
            if text.fullmatch(node.text()):
                node.decompose()


def remove_hidden(page: LexborHTMLParser) -> None:
    """But not the whole story, which a script would show."""
    for node in page.css("[style]"):
        style = _tight(node.attributes["style"] or "")
        if HIDING.search(style) or (_FADING.match(style) and not any(node.iter())):
            node.attrs["hidden"] = ""
    remove(page, f"body :is({_HIDDEN}):not(:has(article, main, h1):not(h1 ~ *))")


def _tight(declarations: str) -> str:
    return ";" + "".join(declarations.lower().split())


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


def _apply_style_sheets(page: LexborHTMLParser) -> None:
    """Only the rules that hide, show or raise. The last wins, and any screen's may show."""
    sheets = _COMMENT.sub("", "".join(each.text() for each in page.css("style:not([media])")))
    always = set(_RULE.findall(_CONDITIONAL.sub("", sheets)))
    rules = [
        (selector.strip(), style)
        for selectors, rules in _RULE.findall(sheets)
        if re.search(";(?:display|visibility|vertical-align:su)", style := _tight(rules))
        and ((selectors, rules) in always or not HIDING.search(style))
        for selector in selectors.split(",")
    ]
    for selector, style in rules[-_MOST_SELECTORS:]:
        with suppress(SelectolaxError):
            for node in page.css(selector) if _PLAIN_SELECTOR.fullmatch(selector) else ():
                node.attrs["data-rule"] = style
    for node in page.css("[data-rule]:not([style*=display])"):
        node.attrs["style"] = f"{node.attributes['data-rule']};{node.attributes.get('style') or ''}"


def _write_on_the_line(page: LexborHTMLParser, selector: str, mark: str, signs: str) -> None:
    """Plain text has raised and lowered digits. Anything else is marked as in "e^x"."""
    for node in _innermost_first(page, selector):
        holder = node.css_first("a") or node
        if not _READS_LEVEL.fullmatch(text := holder.text()):
            if text.strip(f"{LEVEL_SIGNS}, "):
                holder.inner_html = escape(f"{mark}{text}" if text.isalnum() else f"{mark}({text})")
            else:
                holder.inner_html = text.translate(str.maketrans(LEVEL_SIGNS, signs))
